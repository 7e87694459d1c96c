// How a prototype has been edited since a table was saved, and what the lobby says of it.
import type { Id, Properties } from 'teachpack/model'
import type { Prototype } from '../prototype'
import { type Counter, idOf, type Supply, type TableObject } from './objects'
import { clamp } from './placing'
import type { Saved } from './saves'
import { objectsOf, type Part } from './setup'

/** One part of a game, before and after the edits. `changes` holds its properties that have new values. */
export type Revision = { readonly was?: Part; readonly is?: Part; readonly changes: Properties }

/** Revisions by `partId`. */
export type Revisions = ReadonlyMap<Id, Revision>

/** An id without its owner: 'counter:Gold' for 'counter:Gold:Ada'. So a part is the same part, shared or not. */
export const partId = (id: Id): Id => /^(mat|counter|supply):[^:]*/.exec(id)?.[0] ?? id

/** A counter's start and a die's first side say only how a table begins, and `owner` is no part of a prototype. */
const NOT_AMENDED = ['value', 'result', 'owner']

export function revisions(saved: Saved, prototype: Prototype): Revisions {
  const partsOf = (one: Prototype): ReadonlyMap<Id, Part> =>
    new Map(objectsOf(one, saved.players.slice(0, 1)).map(([id, part]) => [partId(id), part]))
  return compared(partsOf(saved.prototype), partsOf(prototype))
}

export function compared(old: ReadonlyMap<Id, Part>, edited: ReadonlyMap<Id, Part>): Revisions {
  const revision = (id: Id): Revision => {
    const [was, is] = [old.get(id), edited.get(id)]
    const differs = ([name, value]: readonly [string, unknown]): boolean =>
      !NOT_AMENDED.includes(name) && JSON.stringify((was as Properties)[name]) !== JSON.stringify(value)
    return { was, is, changes: was && is ? Object.fromEntries(Object.entries(is).filter(differs)) : {} }
  }
  return new Map([...old.keys(), ...edited.keys()].map((id) => [id, revision(id)]))
}

export const isPerPlayer = (object: TableObject): boolean => 'owner' in object && object.owner !== null

/** The counter or supply of the prototype that takes this one's place, because `perPlayer` is not what it was. */
export function successor(id: Id, object: TableObject, revised: Revisions): Counter | Supply | undefined {
  const part = revised.get(partId(id))?.is
  return (part?.kind === 'counter' || part?.kind === 'supply') && isPerPlayer(part) !== isPerPlayer(object)
    ? part
    : undefined
}

/** What becomes of a part that the prototype no longer has. Any other kind is kept as it was saved. */
export const DROPPED: Partial<Record<Part['kind'], string>> = {
  map: 'its pieces go to the first map',
  mat: "its pieces go to their owner's other mat, or else to the first map, secret cards face down",
  die: 'left out',
  roll: 'left out',
}

/** How the prototype differs from the one that a table was saved with, and what no longer fits it. It tells no secret. */
export function differences(prototype: Prototype, saved: Saved): readonly string[] {
  const revised = revisions(saved, prototype)
  const limits = saved.objects.flatMap(([id, object]) => pastLimits(id, object as TableObject, saved, revised))
  return [...edits(prototype, saved, revised), ...new Set(limits)]
}

export function edits(prototype: Prototype, saved: Saved, revised: Revisions): readonly string[] {
  const copies = new Map<string, number>()
  for (const sentence of [...revised.values()].flatMap(describe)) copies.set(sentence, (copies.get(sentence) ?? 0) + 1)
  return [
    ...(prototype.name === saved.prototype.name ? [] : [`The table was saved from '${saved.prototype.name}'.`]),
    ...(prototype.control === saved.prototype.control ? [] : [`Changed: control (${prototype.control}).`]),
    ...[...copies].map(([sentence, count]) => `${sentence}${count > 1 ? `, ${count} copies` : ''}.`),
  ]
}

const title = (part: Part): string =>
  `${part.kind === 'supply' ? 'token' : part.kind} '${part.name}'${part.kind === 'card' ? ` in ${part.deck}` : ''}`

function describe({ was, is, changes }: Revision): readonly string[] {
  if (is === undefined)
    return was ? [`No longer in the prototype: ${title(was)} (${DROPPED[was.kind] ?? 'kept as it was saved'})`] : []
  if (was === undefined) return [`New: ${title(is)}${is.kind === 'card' ? ' (its deck is shuffled with it)' : ''}`]
  const names = [...Object.keys(changes), ...(isPerPlayer(was) === isPerPlayer(is) ? [] : [sharing(is)])]
  return names.length > 0 ? [`Changed: ${title(is)} (${names.join(', ')})`] : []
}

function sharing(part: Part): string {
  if (part.kind === 'counter')
    return `perPlayer: ${isPerPlayer(part) ? "each player's has the saved value" : 'now one for all, at its start'}`
  return `perPlayer: now one supply ${isPerPlayer(part) ? 'each' : 'for all'}, and its pieces are kept`
}

/** What to say of a saved counter or supply that is outside the limits that it has now. */
function pastLimits(id: Id, object: TableObject, saved: Saved, revised: Revisions): readonly string[] {
  const { is, changes = {} } = revised.get(partId(id)) ?? {}
  const owner = is && isPerPlayer(is) && 'owner' in object ? object.owner : null
  const named = is && `${owner === null ? 'The' : `${owner}'s`} ${title(is)}`
  if (object.kind === 'counter' && is?.kind === 'counter') {
    if (isPerPlayer(object) && !isPerPlayer(is)) return []
    if (object.private && isPerPlayer(object))
      return 'min' in changes || 'max' in changes ? [`Each private ${title(is)} is brought within its limits.`] : []
    const value = clamp(object.value, is.min, is.max)
    return value === object.value ? [] : [`${named} goes from ${object.value} to ${value}, which is its limit.`]
  }
  if (object.kind !== 'supply' || is?.kind !== 'supply' || is.count === null) return []
  if (isPerPlayer(is) && owner === null) return []
  const taken = takenFrom(idOf('supply', is.name, owner), saved)
  if (taken <= is.count) return []
  return [
    `${named} has a count of ${is.count}, but ${taken} are out. They stay, and no more can be taken until fewer than ${is.count} are.`,
  ]
}

/** How many tokens a supply has given out. A shared one answers for those of the players' own that it replaces. */
export const takenFrom = (supply: Id, saved: Saved): number =>
  saved.objects.reduce((sum, [id, { taken }]) => sum + (id === supply || partId(id) === supply ? Number(taken) : 0), 0)
