// The scripts of the actions on decks.
import { shuffle } from 'teachpack'
import { type Deed, type Edit, GAME, type Id } from 'teachpack/model'
import { isFormer } from './former-rules'
import type { Input } from '../protocol'
import { areaName, tell } from './log'
import { all, areaAt, type Deck, gameOf, idOf, lastStep, type Player, the, withSeed } from './objects'
import { handle, inputOf } from './pieces'
import { endOf, firstMap, handOf, put, PUT_AWAY } from './placing'

/** Makes these cards the deck, in a random order. */
export function shuffleIn(edit: Edit, cards: readonly Id[]): Edit {
  const [shuffled, seed] = shuffle(gameOf(edit.model).seed, cards)
  return edit
    .set(GAME, withSeed(seed))
    .each([...shuffled.entries()], (next, [z, id]) => next.set(id, { ...PUT_AWAY, on: 'deck', z, faceUp: false }))
}

export function shuffleDeck(edit: Edit, { id }: Deed): Edit {
  const { name } = the<Deck>(edit.model, id)
  return shuffleIn(tell(edit, `shuffled ${name}`), edit.find({ deck: name, on: 'deck' }))
}

export function reshuffle(edit: Edit, { id }: Deed): Edit {
  const { name } = the<Deck>(edit.model, id)
  const discards = edit.find({ deck: name, on: 'discards' })
  if (discards.length === 0) return edit.refuse(`${name} has no discards.`)
  const cards = [...edit.find({ deck: name, on: 'deck' }), ...discards]
  return shuffleIn(tell(edit, `shuffled the discards back into ${name}`), cards)
}

/** Unless it is told where, a card that all may see goes to the first map, and any other to the drawer's hand. */
function destination(edit: Edit, deck: Deck, { on }: Input): Id {
  const hand = deck.drawn === 'open' ? undefined : handOf(edit.model, gameOf(edit.model).actor)
  return on ?? hand ?? firstMap(edit.model)
}

export function draw(edit: Edit, deed: Deed): Edit {
  const deck = the<Deck>(edit.model, deed.id)
  const top = endOf(edit.model, deck.name, 'deck')
  if (top === undefined) {
    const canRefill = deck.reshuffles && edit.find({ deck: deck.name, on: 'discards' }).length > 0
    return canRefill ? draw(reshuffle(edit, deed), deed) : edit.refuse(`${deck.name} is empty.`)
  }
  const on = destination(edit, deck, inputOf(deed))
  if (deck.drawn === 'hidden' && areaAt(edit.model, on)?.kind === 'map')
    return edit.refuse(`Cards from ${deck.name} are hidden, so they are drawn to a mat.`)
  const facing = deck.drawn === 'open' ? { faceUp: true } : { seenBy: gameOf(edit.model).actor }
  const work = (held: Edit): Edit => put(held.set(top, facing), top, { ...inputOf(deed), on })
  return handle(edit, top, work, (name) => `drew ${name} from ${deck.name} to ${areaName(edit, on)}`)
}

/** Draws to the map or mat whose menu it was chosen from. */
export const drawHere = (edit: Edit, deed: Deed): Edit =>
  edit.perform(idOf('deck', lastStep(deed.key)), 'draw', { ...inputOf(deed), on: deed.id })

export function deal(edit: Edit, { id }: Deed): Edit {
  const { name: deck, reshuffles } = the<Deck>(edit.model, id)
  const players = all<Player>(edit.model, { kind: 'player' })
  const cards = edit.find({ deck, on: 'deck' }).length + (reshuffles ? edit.find({ deck, on: 'discards' }).length : 0)
  if (cards > 0 && cards < players.length && !isFormer(edit.model))
    return edit.refuse(`${deck} has only ${cards} ${cards === 1 ? 'card' : 'cards'} for ${players.length} players.`)
  return edit.each(players, (next, { name }) =>
    next.perform(id, 'draw', { on: handOf(next.model, name) ?? firstMap(next.model) }),
  )
}

export function takeDiscard(edit: Edit, deed: Deed): Edit {
  const deck = the<Deck>(edit.model, deed.id)
  const top = endOf(edit.model, deck.name, 'discards') ?? edit.refuse(`${deck.name} has no discards.`)
  const on = destination(edit, deck, inputOf(deed))
  const work = (held: Edit): Edit => put(held, top, { ...inputOf(deed), on })
  return handle(edit, top, work, (name) => `took ${name} from the discards of ${deck.name}`)
}
