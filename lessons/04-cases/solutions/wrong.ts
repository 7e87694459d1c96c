export default {
  '1-launch': {
    'starts the countdown again in flight': ["rocket.type === 'resting' && ", ''],
    'counts down to 0': ['rocket.left > 1', 'rocket.left > 0'],
  },
  '2-battery': {
    'allows a fraction': ['Number.isInteger(torch.charge) && ', ''],
    'shines on at 0': ['torch.charge > 3 ?', 'torch.charge >= 3 ?'],
    'never gives the world its check': ['checkWith: isTorch,', ''],
  },
  '3-examples': {
    'has an example that is not true': [
      "key: 'x', after: { type: 'shut', misses: 1 }",
      "key: 'x', after: { type: 'shut', misses: 2 }",
    ],
    'never tries the right digit on a jammed lock': ["'jammed' }, key: '7'", "'jammed' }, key: '4'"],
  },
}
