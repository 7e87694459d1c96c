// The few rules of Lantern Isles that the table keeps by itself. Without this file, it still plays.
import { type Edit, GAME, type Scripts } from 'teachpack/model'

const SEA = 'map:Sea'

export const scripts: Scripts = {
  after: {
    /** A lantern is worth one fame to its owner for as long as it is on the sea. */
    scoreLantern(edit, { properties, from, to }) {
      const gain = Number(to === SEA) - Number(from === SEA)
      const counters = edit.find({ kind: 'counter', name: 'Fame', owner: properties['owner'] })
      return gain === 0 ? edit : edit.each(counters, (next, id) => next.perform(id, 'adjust', { amount: gain }))
    },
  },
  actions: {
    /** Clears away the old weather, and turns up the new. */
    nextRound: (edit) =>
      edit
        .each(edit.find({ deck: 'Weather', on: SEA }), (next, id) => next.perform(id, 'discard'))
        .perform('counter:Round', 'add/1')
        .perform('deck:Weather', 'draw', { on: SEA, x: 1100, y: 120 }),
  },
}

export function setUp(edit: Edit): Edit {
  const ships = [...edit.find({ kind: 'supply', name: 'Ship' }).entries()]
  return edit
    .addListener({ on: { kind: 'token', name: 'Lantern' }, property: 'on', after: 'scoreLantern' })
    .addAction({
      on: GAME,
      key: 'round',
      label: 'Next round',
      hotkey: 'w',
      description: 'Turn up new weather',
      script: 'nextRound',
    })
    .each(ships, (next, [seat, id]) =>
      next.perform(id, 'create', { on: SEA, x: 290 + (seat % 4) * 68, y: 520 + (seat >> 2) * 68 }),
    )
    .perform('supply:Kraken', 'create', { on: SEA, x: 720, y: 330 })
    .perform('deck:Weather', 'draw', { on: SEA, x: 1100, y: 120 })
    .perform('deck:Cargo', 'deal')
    .perform('deck:Cargo', 'deal')
}
