// Start from a copy of your 1-turns/universe.ts. You will also need these two functions.
import { afterTick, timeLeft } from 'teachpack/progression'
import { twentyOne } from '../twenty-one'

export default twentyOne.universe<null>(null, { tickRate: 1 })
