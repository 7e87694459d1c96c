// What a set and a query cost in a model of 1,000 objects and in one of 100,000. Build first.
// Exits with 1 if either costs more than 3 times as much in the large one.
import { editModel, findObjects, makeModel } from 'teachpack/model'
import { median } from '../network/statistics.mjs'

const SIZES = [1_000, 100_000]
const ROUNDS = 15
const REPEATS = 5_000
/** Every query finds this many objects, whatever the size of the model. */
const SQUAD = 20

const scripts = { after: { count: (edit) => edit } }
const edited = (model, work) => editModel(model, scripts, work).right.model

/** Guns in squads of 20, with a listener on them all and both indexes built. */
function army(size) {
  const ids = Array.from({ length: size }, (_, number) => number)
  const model = edited(makeModel(), (edit) =>
    edit
      .each(ids, (next, n) => next.add(`gun${n}`, { kind: 'gun', squad: Math.floor(n / SQUAD), shots: 0, x: 0 }))
      .addListener({ on: { kind: 'gun' }, property: 'shots', after: 'count' }),
  )
  findObjects(model, { kind: 'gun', squad: 0 })
  findObjects(model, { shots: 0 })
  return { size, model, turn: 0 }
}

/** Strides through the whole army, so that the large one does not fit in the processor's cache. */
const pick = (side) => (++side.turn * 7919) % side.size

const set = (side, properties) => (side.model = edited(side.model, (edit) => edit.set(`gun${pick(side)}`, properties)))

const OPERATIONS = {
  set: (side) => set(side, { x: side.turn }),
  'set, indexed and heard': (side) => set(side, { shots: side.turn % 7 }),
  [`query, ${SQUAD} found`]: (side) => {
    const found = findObjects(side.model, { kind: 'gun', squad: Math.floor(pick(side) / SQUAD) })
    if (found.length !== SQUAD) throw new Error(`The query found ${found.length}.`)
  },
}

function microseconds(operation, side) {
  const start = process.cpuUsage()
  for (let repeat = 0; repeat < REPEATS; repeat++) operation(side)
  const { user, system } = process.cpuUsage(start)
  return (user + system) / REPEATS
}

const sides = SIZES.map(army)
console.log('| operation | 1,000 objects (µs) | 100,000 objects (µs) | ratio |\n| --- | --- | --- | --- |')
for (const [name, operation] of Object.entries(OPERATIONS)) {
  const rounds = Array.from({ length: ROUNDS }, () => sides.map((side) => microseconds(operation, side)))
  const [small, large] = SIZES.map((_, at) => median(rounds.map((round) => round[at])))
  console.log(`| ${name} | ${small.toFixed(1)} | ${large.toFixed(1)} | ${(large / small).toFixed(2)} |`)
  if (large > 3 * small) process.exitCode = 1
}
