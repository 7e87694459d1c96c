// What `import ... from 'teachpack/testing'` gives. It needs no test runner, display or network.
export { simulate, type SimulateOptions } from './simulate.js'
export type { Run } from './run.js'
export type { Cue } from './script.js'
export type { Snapshot } from './snapshot.js'
export type { Step, Trace } from './trace.js'
export { sequenceDiagram } from './diagram/index.js'
