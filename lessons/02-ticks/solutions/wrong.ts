export default {
  '1-balloon': {
    'floats off the top': ['Math.max(20, y - 3)', 'y - 3'],
    'goes past the top by a little': ['Math.max(20, y - 3)', 'y > 20 ? y - 3 : y'],
    'has no clock': ['onTick: rise,', ''],
  },
  '2-countdown': {
    'ticks at the usual rate': ['tickRate: 1,', ''],
    'stops one late': ['seconds === 0', 'seconds < 0'],
  },
  '3-bounce': {
    'moves before it turns': ['move(turn(ball))', 'turn(move(ball))'],
    'takes the width for the height': ['ball.dy, HEIGHT', 'ball.dy, WIDTH'],
    'changes the ball that it is given': [
      '{ ...ball, x: ball.x + ball.dx,',
      'Object.assign(ball, { x: ball.x + ball.dx,',
      'ball.y + ball.dy }',
      'ball.y + ball.dy })',
    ],
  },
}
