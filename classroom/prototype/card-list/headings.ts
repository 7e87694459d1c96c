// What the headings of card lists usually say. Each is spelled as `canonical` gives it.
import { canonical } from '../reading/codecs.js'
import { type Row, textsOf } from './rows.js'

export const CARD_KEYS = ['name', 'text', 'colour', 'copies', 'front', 'back'] as const
export type CardKey = (typeof CARD_KEYS)[number]

/** The headings that mean each key of a card, best first. One that is added here stops being a value in users' lists. */
export const HEADINGS: Readonly<Record<CardKey, readonly string[]>> = {
  name: ['name', 'cardname', 'title', 'card'],
  text: ['text', 'cardtext', 'description'],
  colour: ['colour'],
  copies: ['copies', 'count', 'quantity', 'qty'],
  front: ['front'],
  back: ['back'],
}

const unmarked = (heading: string): string => canonical(heading).replace(/[@#.:*()[\]]/g, '')

/** Other tools' headings for the number of copies: Duplication, @count, #repeat, No. of copies, Qty in deck. */
export const meansCopies = (heading: string): boolean =>
  canonical(heading) === '#repeat' ||
  /^(card|item|deck|print|(number|num|no|nr)?(of)?)(copies|count|quantity|qty|duplications?|duplicates)((in|per)deck)?$|^((number|num|no)(of)?|of)cards$/.test(
    unmarked(heading),
  )

/** Headings that mean the copies in one list, and something printed on the card in another. */
export const mayMeanCopies = (heading: string): boolean =>
  /^(total|number|num|n|x|frequency|freq|repeats?|anzahl|menge|quantité|nombre|cantidad|aantal|)$/.test(
    unmarked(heading),
  ) ||
  /(^|[^a-z])(copies|count|quantity|qty|how.?many|amount|in.?deck)($|[^a-z])/i.test(heading) ||
  meansCopies(heading)

/** Headings that mean nothing special here, but help to tell a header from a card. */
const COMMON = `id kind type subtype category class suit rank rarity faction tier level label cardtitle cardtype item
  cost price value worth points vp score power strength attack defence defense health hp effect rules rulestext ability
  flavour flavor flavourtext flavortext notes image art icon picture word clue question answer prompt amount number`

const FAMILIAR = new Set([...Object.values(HEADINGS).flat(), ...COMMON.split(/\s+/)])

/** How many different ones of `texts` are often headings. */
export const familiarIn = (texts: readonly string[]): number =>
  new Set(texts.map(canonical).filter((text) => FAMILIAR.has(text) || meansCopies(text))).size

export const hasHeading = (row: Row, headings: readonly string[]): boolean =>
  textsOf(row).some((text) => headings.includes(canonical(text)))

export const hasNameHeading = (row: Row): boolean => hasHeading(row, HEADINGS.name)

/** A card may be called Card or Title, but few are called Name. */
export const saysName = (row: Row): boolean => hasHeading(row, ['name', 'cardname'])
