// What `import ... from 'teachpack/progression'` gives: plain values that say who may move, and what follows.
export type { Contest, Power, Progression, TurnOrder } from './data.js'
export { isOver, mayMove, playersOf, timedOut, timeLeft, whoMayMove } from './events.js'
export { afterJoin, afterLeave, afterMove, afterPass, afterTick } from './events.js'
export { addScore, loseTurn, roundOrder, setNextRound, totalScore, turnOrder, whoseTurn } from './order.js'
export { cancelPower, changePower, lastPower, powerPlay } from './power.js'
export { continuous, endContest, limited, losingOrder, reachGoal, snatch, winningOrder } from './contest.js'
export { afterClaim, interrupt, interruption } from './order.js'
