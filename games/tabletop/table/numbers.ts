// The scripts of the actions on dice and counters.
import { randomInt } from 'teachpack'
import { type Deed, type Edit, GAME } from 'teachpack/model'
import type { Look } from '../protocol'
import { tell } from './log'
import { type Counter, type Die, gameOf, idOf, lastStep, type Roll, the, withSeed } from './objects'
import { inputOf } from './pieces'
import { clamp } from './placing'
import { audienceOfOwned } from './sight'

/** One side of a die as players see it. */
export function sideOf({ sides, colour }: Pick<Die, 'sides' | 'colour'>, number: number): Look {
  const { label = '', cell = null } = sides[number] ?? {}
  return { name: label, text: '', colour, values: [], cell }
}

/** Throws a die, or all the dice of a named roll. */
export function roll(edit: Edit, { id }: Deed): Edit {
  const thrown = the<Die | Roll>(edit.model, id)
  const dice = thrown.kind === 'die' ? [thrown] : thrown.dice.map((name) => the<Die>(edit.model, idOf('die', name)))
  let { seed } = gameOf(edit.model)
  const result = dice.map((die) => {
    const [number, next] = randomInt(seed, die.sides.length)
    seed = next
    return sideOf(die, number)
  })
  const numbers = result.map(({ name }) => Number(name)).filter(Number.isFinite)
  const total = numbers.reduce((sum, number) => sum + number, 0)
  const words = `${result.map(({ name }) => name).join(', ')}${numbers.length > 1 ? ` (total ${total})` : ''}`
  return tell(edit, `rolled ${thrown.name}: ${words}`)
    .set(GAME, withSeed(seed))
    .set(id, { result, total, throws: thrown.throws + 1 })
}

/** Adds the amount in the key, as in 'subtract/5', or else the amount that was given. */
export function count(edit: Edit, deed: Deed): Edit {
  const counter = the<Counter>(edit.model, deed.id)
  const { name, owner, value, min, max } = counter
  const inKey = Number(lastStep(deed.key)) * (deed.key.startsWith('subtract') ? -1 : 1)
  const amount = Number.isNaN(inKey) ? inputOf(deed).amount : inKey
  if (amount === undefined || !Number.isInteger(amount)) return edit.refuse('A counter changes by a whole number.')
  const wanted = clamp(value + amount, min, max)
  if (wanted === value && amount !== 0)
    return edit.refuse(`${name} cannot go ${amount > 0 ? 'above' : 'below'} ${value}.`)
  return edit.defer((held) => {
    const done = held.set(deed.id, { value: wanted })
    const change = `${owner === null ? '' : `${owner}'s `}${name} from ${value} to ${the<Counter>(done.model, deed.id).value}`
    return tell(done, `changed ${change}`, audienceOfOwned(counter))
  })
}
