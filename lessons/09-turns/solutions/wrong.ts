export default {
  '1-turns': {
    'never passes the turn on': ['afterMove(game.order, world)', 'game.order'],
    'refuses without a word': [", [makeMail(world, { type: 'not-your-turn' })]", ''],
    'does not announce a departure': ['announce({ ...game, order: afterLeave', '({ ...game, order: afterLeave'],
  },
  '2-clock': {
    'has no penalty': [", penalty: 'lose-turn'", ''],
    'keeps the time to itself': [
      'announce({ count, order: afterTick(order) })',
      '({ count, order: afterTick(order) })',
    ],
    'counts 28 ticks a second': ['tickRate: 1,', ''],
  },
  '3-auction': {
    'lets an equal bid take the lead': ['price <= sale.price', 'price < sale.price'],
    'never winds the clock up': [', restartClock: true', ''],
    'announces the sale every second': ['sale.leader === null || isOver(sale.contest)', 'sale.leader === null'],
  },
}
