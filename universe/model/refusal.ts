// The two ways in which an edit can come to nothing: a script says no, or listeners set each other off without end.
import type { Change, Id } from './model.js'

/** A listener at work: its script, and the property whose change set it off. */
export type Link = { readonly script: string; readonly id: Id; readonly property: string }

/** Why an edit changed nothing. `chain` holds the listeners that led to a refusal, or one round of a loop. */
export type Refusal = { readonly type: 'refused' | 'loop'; readonly reason: string; readonly chain: readonly Link[] }

/** Carries a refusal from deep in a cascade up to `editModel`, which turns it back into a value. */
export class Stopped extends Error {
  constructor(readonly refusal: Refusal) {
    super(refusal.reason)
  }
}

/** A cascade may come back to the same property, to count down say, so long as it ends within this many links. */
const LONGEST_CHAIN = 200

/** The chain with one more listener at its end. If that is too many, the edit stops. */
export function lengthen(chain: readonly Link[], script: string, { id, property }: Change): readonly Link[] {
  const longer = [...chain, { script, id, property }]
  if (longer.length <= LONGEST_CHAIN) return longer

  const words = longer.map((link) => `${link.script} (${link.property} of ${link.id})`)
  const end = words.findIndex((word, at) => words.indexOf(word) < at)
  if (end === -1) {
    const reason = `More than ${LONGEST_CHAIN} listeners set each other off: ${words.slice(0, 4).join(' → ')} → …`
    throw new Stopped({ type: 'loop', reason, chain: longer })
  }
  const start = words.indexOf(words[end] ?? '')
  const reason = `These listeners set each other off without end: ${words.slice(start, end + 1).join(' → ')}`
  throw new Stopped({ type: 'loop', reason, chain: longer.slice(start, end) })
}
