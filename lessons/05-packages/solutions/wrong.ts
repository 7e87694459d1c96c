export default {
  '1-dab': {
    'rounds to the nearest cell': ['Math.floor(x / CELL)', 'Math.round(x / CELL)'],
    'paints at every mouse event': ["kind === 'button-down' && ", ''],
    'paints under the wall': [' && dot.row < ROWS', ''],
  },
  '2-brush': {
    'counts the colours from key 0': ['Number(key) - 1', 'Number(key)'],
    'forgets its colour when news comes': ['{ ...painter, wall: news.wall }', "{ color: 'tomato', wall: news.wall }"],
    'takes all news for a wall': [
      "news.type === 'wall' ? { ...painter, wall: news.wall } : painter",
      '{ ...painter, wall: news.wall }',
    ],
  },
  '3-stripe': {
    'ticks at the usual rate': ['tickRate: 0.1,', ''],
    'drops the stripe that it was painting': ['...striper.unsent, ', ''],
    'runs off the edge': ['dot.column < COLUMNS', 'dot.column <= COLUMNS'],
  },
}
