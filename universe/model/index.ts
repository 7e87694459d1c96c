// What `import ... from 'teachpack/model'` gives: game objects with properties, listeners, actions and queries.
export { type Change, GAME, type Id, makeModel, type Model, propertiesOf } from './model.js'
export type { Properties, Value } from './properties.js'
export { findObjects } from './query.js'
export { type Deed, type Edit, type Edited, editModel, type Heard, type Notice, type Scripts } from './edit.js'
export type { Refusal } from './refusal.js'
export { type Action, actionsOf, changesBetween, type Listener } from './model.js'
