import { simulate } from 'teachpack/testing'
import demo from './demo'

const script = [2.2, 2.4, 2.6, 3.5].map((at) => ({ at, world: 'Ada', key: ' ' }) as const)

export default { steps: simulate(null, { Ada: demo }, { script, ticks: 4 }).picture('Ada') }
