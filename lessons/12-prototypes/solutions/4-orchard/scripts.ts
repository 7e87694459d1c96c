import { type Edit, GAME, type Scripts } from 'teachpack/model'

export const scripts: Scripts = {
  before: {
    noDebt: (edit, { to }) => (Number(to) < 0 ? edit.refuse('You cannot afford that.') : to),
  },
  after: {
    /** Each fruit that is still in the orchard is worth one more. */
    ripen: (edit) =>
      edit.each(edit.find({ kind: 'card', on: 'map:Orchard' }), (next, card) => {
        const { points } = next.get(card, 'values') as { points: number }
        return next.set(card, { values: { points: points + 1 } })
      }),
  },
  actions: {
    nextSeason: (edit) => edit.set('counter:Season', { value: Number(edit.get('counter:Season', 'value')) + 1 }),
  },
}

/** Gives a new table its listeners and actions. */
export function setUp(edit: Edit): Edit {
  return edit
    .addListener({ on: { kind: 'counter', name: 'Coins' }, property: 'value', before: 'noDebt' })
    .addListener({ on: 'counter:Season', property: 'value', after: 'ripen' })
    .addAction({ on: GAME, key: 'season/next', label: 'Next season', hotkey: 's', script: 'nextSeason' })
}
