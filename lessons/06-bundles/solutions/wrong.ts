export default {
  '1-throw': {
    'forgets the empty queue': ['first === undefined ? [] : ', ''],
    'does not drop the world': [', [world])', ')'],
  },
  '2-ring': {
    'gives every newcomer a ball': ['queue.length === 0 ?', 'true ?'],
    "believes anyone's 'done'": ['if (world !== queue[0]) return makeBundle(queue)', ''],
    'never turns the queue': ['[...queue.slice(1), world]', 'queue'],
  },
  '3-leavers': {
    'loses the ball with its holder': ['world === queue[0] ? throwBall(staying) : ', ''],
    'throws a second ball when anyone leaves': [
      'world === queue[0] ? throwBall(staying) : makeBundle(staying)',
      'throwBall(staying)',
    ],
    'lets five in': ['>= 4', '> 4'],
  },
}
