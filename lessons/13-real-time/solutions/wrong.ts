export default {
  '1-intentions': {
    'sends again each time the key repeats': ['if (key === screen.held) return screen', ''],
    'stops when any key goes up': ['if (key !== screen.held) return screen', ''],
    'takes the first swimmer for its own': ['swimmer.world === screen.me', 'swimmer.x >= 0'],
    'never forgets the arrow': ['{ ...screen, held: null }', 'screen'],
  },
  '2-dash': {
    'dashes whenever it is asked': ['swimmer.rest === 0 ?', 'swimmer.rest >= 0 ?'],
    'is fast for four ticks': ['> REST - DASH', '>= REST - DASH'],
    'counts below zero': ['Math.max(0, swimmer.rest - 1)', 'swimmer.rest - 1'],
  },
  '3-smooth': {
    'predicts everybody': ['swimmer.world !== screen.me || ', ''],
    'takes a whole stroke in each frame': ['STROKE / 3', 'STROKE'],
    'takes the place 0 for no place': [
      'screen.shown[swimmer.world] ?? swimmer.x',
      'screen.shown[swimmer.world] || swimmer.x',
    ],
    'has no leash': ['toward(swimmer.x, predicted, LEASH)', 'predicted'],
    'forgets its goal': ['{ ...screen, goal: placeAt(x) }', 'screen'],
  },
}
