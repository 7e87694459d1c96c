// What `import ... from 'teachpack/model'` gives: game objects with properties, listeners, actions and queries.
export { type Change, GAME, type Id, makeModel, type Model, propertiesOf } from './model.js'
export type { Properties, Value } from './properties.js'
export { findObjects } from './query.js'
export { type Edit, type Edited, editModel } from './edit.js'
export type { Deed, Heard, Scripts } from './scripts.js'
export type { Notice } from './progress.js'
export type { Refusal } from './refusal.js'
export { type Action, actionsOf, changesBetween, type Listener } from './model.js'
