// Fingerprints tell a replay that it has gone astray. They are stored in journals: changing how they are computed
// needs a new journal version.
import { lineageOf, LONG, type Mark, resize } from '../../core/program/long-lists.js'
import { itemsOf } from '../../core/protocol/message.js'
import type { UniverseOutcome } from '../step.js'

/** Gives the fingerprint of each step of one room, in turn. */
export type Fingerprinter = (outcome: UniverseOutcome<unknown>) => number

/** A part of the state with this much in it is remembered, so that a step pays only for what it changed. */
const WORTH_REMEMBERING = 256

/** Below this depth nothing is looked at, which keeps a long chain off the stack. */
const DEEPEST = 500

/** A part this deep may be in a cycle, so it is marked on the way down. */
const SUSPICIOUSLY_DEEP = 24

const EMPTY = 10

export function fingerprinter(): Fingerprinter {
  const remembered = new WeakMap<object, number>()
  /** For the last list of each lineage: the hash of each item, and of them all. */
  const longLists = new WeakMap<Mark, { readonly hashes: number[]; total: number }>()
  let work = 0
  let lastState: unknown
  let stateHash = 0

  function hash(value: unknown, depth: number, memory: typeof remembered | undefined): number {
    work++
    switch (typeof value) {
      case 'string':
        work += value.length >> 3
        return hashText(value)
      case 'number':
        return value === (value | 0) ? mix(1, value) : mix(2, hashText(String(value)))
      case 'boolean':
        return value ? 3 : 4
      case 'bigint':
        return mix(5, hashText(String(value)))
      case 'object':
        return value === null ? 6 : (memory?.get(value) ?? hashObject(value, depth, memory))
      default:
        return 7
    }
  }

  function hashObject(object: object, depth: number, memory: typeof remembered | undefined): number {
    if (depth > DEEPEST) return 8
    if (depth > SUSPICIOUSLY_DEEP) memory?.set(object, 9)
    const workBefore = work
    let total = EMPTY
    if (Array.isArray(object) && object.length >= LONG && depth <= SUSPICIOUSLY_DEEP)
      total = hashLongList(object, depth, memory)
    else if (Array.isArray(object)) {
      const items = itemsOf(object)
      for (let at = 0; at < items.length; at++) total = mix(total, hash(items[at], depth + 1, memory))
    } else if (object instanceof Map || object instanceof Set) {
      for (const item of object) total = mix(total + 1, hash(item, depth + 1, memory))
    } else if (object instanceof Date) {
      total = hashText(String(object.getTime()))
    } else {
      // Fields are added up, so that the order in which they were written does not matter.
      for (const key of Object.keys(object)) {
        total = (total + mix(hashText(key), hash((object as Record<string, unknown>)[key], depth + 1, memory))) | 0
      }
    }
    if (work - workBefore >= WORTH_REMEMBERING || depth > SUSPICIOUSLY_DEEP) memory?.set(object, total)
    return total
  }

  /** The same hash as any array's, for less work. */
  function hashLongList(list: readonly unknown[], depth: number, memory: typeof remembered | undefined): number {
    work += WORTH_REMEMBERING
    const { mark, changes } = lineageOf(list)
    const done = longLists.get(mark)
    if (done !== undefined) return done.total
    const earlier = changes && longLists.get(changes.earlier)
    const kept = earlier ?? { hashes: itemsOf(list).map((item) => hash(item, depth + 1, memory)), total: EMPTY }
    let from = 0
    if (changes !== undefined && earlier !== undefined) {
      longLists.delete(changes.earlier)
      const length = earlier.hashes.length
      resize(earlier.hashes, changes, 0)
      for (const at of changes.fresh) earlier.hashes[at] = hash(list[at], depth + 1, memory)
      if (changes.fresh[0] === length && changes.at === length) from = length
    }
    kept.total = mixAll(from === 0 ? EMPTY : kept.total, kept.hashes, from)
    longLists.set(mark, kept)
    return kept.total
  }

  /** A room's mail goes to the same worlds in the same order, step after step, so each place's last hash is kept. */
  const recipients: { readonly to: string; readonly hash: number }[] = []

  function hashRecipient(to: string, place: number): number {
    const last = recipients[place]
    return (last?.to === to ? last : (recipients[place] = { to, hash: hashText(to) })).hash
  }

  return ({ moment, mails, disconnects }) => {
    if (moment.state !== lastState) stateHash = hash(moment.state, 0, remembered)
    lastState = moment.state
    let total = mix(stateHash, Number(moment.stopped))
    // Delivery depends on how much mail each world got, so every recipient counts. Reading every message would cost as
    // much as the step itself, so one is read, and which one varies with the state.
    const sample = mails.length === 0 ? 0 : hash(mails[(stateHash >>> 0) % mails.length]?.message, 0, undefined)
    let place = 0
    for (const { to } of mails) total = mix(total, sample ^ hashRecipient(to, place++))
    for (const world of disconnects) total = mix(total + 1, hashText(world))
    return total >>> 0
  }
}

function hashText(text: string): number {
  let total = 0x811c9dc5 | 0
  for (let at = 0; at < text.length; at++) total = Math.imul(total ^ text.charCodeAt(at), 0x01000193)
  return total
}

function mixAll(start: number, parts: readonly number[], from: number): number {
  let total = start
  for (let at = from; at < parts.length; at++) total = mix(total, parts[at] as number)
  return total
}

function mix(total: number, part: number): number {
  const stirred = Math.imul(Math.imul(total, 0x2545f491) ^ part, 0x9e3779b1)
  return stirred ^ (stirred >>> 15)
}
