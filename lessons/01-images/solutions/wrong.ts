export default {
  '1-flag': {
    'has the stripes the wrong way round': [
      'stripe(left), stripe(middle), stripe(right)',
      'stripe(right), stripe(middle), stripe(left)',
    ],
    'is always the same size': ['height / 2, height', '60, 120'],
  },
  '2-signal': {
    'hides the lamps behind the box': ['overlay(above(', 'overlay(BOX, above(', ', BOX)', ')'],
    'lights every lamp': ["color === lit ? color : 'dimgray'", 'color'],
  },
  '3-sunset': {
    'has the sun in front of the sea': [
      'SEA, 100, 170, placeImage(SUN, 100, sunY',
      'SUN, 100, sunY, placeImage(SEA, 100, 170',
    ],
    'is still blue at 100': ['sunY < 100', 'sunY <= 100'],
  },
}
