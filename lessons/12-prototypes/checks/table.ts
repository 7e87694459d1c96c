// A small table of Orchard, with the objects that the tabletop would make.
import { isLeft } from 'fp-ts/lib/Either.js'
import {
  type Edit,
  editModel,
  makeModel,
  type Model,
  type Properties,
  propertiesOf,
  type Scripts,
} from 'teachpack/model'

export const [ORCHARD, ADAS, BOBS] = ['map:Orchard', 'mat:Basket:Ada', 'mat:Basket:Bob'] as const

const card = (name: string, points: number, on: string, angle: number): Properties => ({
  kind: 'card',
  name,
  values: { points },
  on,
  angle,
})

const OBJECTS: Readonly<Record<string, Properties>> = {
  [ORCHARD]: { kind: 'map', name: 'Orchard', owner: null },
  [ADAS]: { kind: 'mat', name: 'Basket', owner: 'Ada' },
  [BOBS]: { kind: 'mat', name: 'Basket', owner: 'Bob' },
  apple: card('Apple', 1, ORCHARD, 90),
  pear: card('Pear', 2, ORCHARD, 270),
  plum: card('Plum', 5, BOBS, 90),
  crow: { kind: 'token', name: 'Crow', on: ORCHARD, angle: 90 },
  'counter:Season': { kind: 'counter', name: 'Season', owner: null, value: 1 },
  'counter:Score:Ada': { kind: 'counter', name: 'Score', owner: 'Ada', value: 0 },
  'counter:Score:Bob': { kind: 'counter', name: 'Score', owner: 'Bob', value: 5 },
  'counter:Coins:Ada': { kind: 'counter', name: 'Coins', owner: 'Ada', value: 3 },
  'counter:Coins:Bob': { kind: 'counter', name: 'Coins', owner: 'Bob', value: 3 },
}

/** The table after `work`, or else why it was refused. */
export function after(scripts: Scripts, work: (edit: Edit) => Edit): Model | string {
  const result = editModel(makeModel({ kind: 'game' }), scripts, (edit) =>
    edit
      .each(Object.entries(OBJECTS), (next, [id, object]) => next.add(id, object))
      .each([work], function yourFunction(next) {
        return work(next)
      }),
  )
  return isLeft(result) ? `refused: ${result.left.reason}` : result.right.model
}

/** One property of each of these objects, by id; or the refusal. */
export function read(table: Model | string, property: string, ...ids: readonly string[]): unknown {
  if (typeof table === 'string') return table
  return Object.fromEntries(ids.map((id) => [id, propertiesOf(table, id)?.[property]]))
}
