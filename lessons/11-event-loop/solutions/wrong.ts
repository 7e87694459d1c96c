export default {
  '1-step': {
    'checks the old state': [
      'checked(clauses, outcome))',
      "(clauses.checkWith?.(state) === false ? E.left('bad state') : checked({}, outcome)))",
    ],
    'takes 0 for no state': ['outcome.state === undefined', '!outcome.state'],
    'mistakes a forgotten return for a missing handler': [
      'onTick === undefined ? state : onTick(state)',
      'onTick?.(state) ?? state',
    ],
  },
  '2-replay': {
    'starts each step from the first state': ['step(story.state, event)', 'step(first, event)'],
    'keeps only the last message': ['...story.sent, ', ''],
    'counts events from 1': ['{ at, fault }', '{ at: at + 1, fault }'],
  },
  '3-loop': {
    'handles an event in the middle of another': ['if (isBusy) return', ''],
    'leaves the clock running': ['      stopClock()\n', ''],
    'goes on after a fault': ['isOver = true', ''],
  },
}
