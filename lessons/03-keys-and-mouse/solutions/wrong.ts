export default {
  '1-paddle': {
    'slides off the left': ['Math.max(30, x - 25)', 'x - 25'],
    'takes "space" for the name of the key': ["key === ' '", "key === 'space'"],
  },
  '2-typewriter': {
    'types the word "shift"': ['key.length > 1 || ', ''],
    'keeps the first three lines': ['.slice(-3)', '.slice(0, 3)'],
  },
  '3-paint': {
    'paints every dot in the latest colour': ["'solid', dot.color", "'solid', painting.color"],
    'paints whatever the mouse does': ["kind !== 'button-down' && kind !== 'drag'", 'false'],
    'takes away the oldest dot': ['slice(0, -1)', 'slice(1)'],
  },
}
