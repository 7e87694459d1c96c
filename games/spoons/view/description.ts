// The screen in words, for a screen reader. What is most urgent comes first.
import type { Seat, TableView } from 'teachpack/referee'
import type { Card } from '../../cards/cards'
import { cardName } from '../../cards/text'
import type { View } from '../rules/protocol'
import { isFourOfAKind, spoonsLeft } from '../rules/round'
import { announcement, FOUR, nameOf, question, seatNote, statusLine } from './captions'
import { allButtons, buttonsOf, keyName } from './controls'
import { isInRound, ownPlayer } from './round'
import type { Screen } from './screen'

export function screenInWords(screen: Screen): string {
  const { table, lost } = screen
  if (table === null) return lost ?? 'Finding a table.'
  return asSentences([
    ...alarms(screen),
    statusLine(screen, table),
    ...(announcement(table) ?? roundInWords(table)),
    ...table.seats.map((_, seat) => seatInWords(table, seat)),
    ...buttonsInWords(screen),
  ])
}

/** Phrases as one text, each with its full stop, and none of them twice. */
export const asSentences = (phrases: readonly string[]): string =>
  [...new Set(phrases)]
    .filter((phrase) => phrase !== '')
    .map((phrase) => (/[.!?]$/.test(phrase) ? phrase : `${phrase}.`))
    .join(' ')

/** What cannot wait. */
export function alarms(screen: Screen): readonly string[] {
  if (screen.lost !== null) return [screen.lost]
  return [screen.table && reasonToGrab(screen.table), question(screen)].filter((alarm) => alarm !== null)
}

function reasonToGrab(table: TableView<View>): string | null {
  const me = ownPlayer(table)
  if (!isInRound(table) || me === undefined || table.game.holders.includes(me.seat)) return null
  const [first] = table.game.holders
  if (first !== undefined) return `Grab! ${nameOf(table, first)} took a spoon.`
  return isFourOfAKind(table.game.hand) ? FOUR : null
}

export const buttonsInWords = (screen: Screen): readonly string[] =>
  allButtons(buttonsOf(screen)).map(({ label, key }) => `${label}: press ${keyName(key)}`)

export const handInWords = (hand: readonly Card[]): string => hand.map(cardName).join(', ')

function roundInWords({ game, you }: TableView<View>): readonly string[] {
  if (game === null) return []
  return [
    `${spoonsLeft(game)} of ${game.players.length - 1} spoons are on the table`,
    ...game.hand.map((card, place) => `Key ${place + 1} passes ${cardName(card)}`),
    game.players.some(({ seat, waiting }) => seat === you && waiting) ? 'A card waits for you' : '',
  ]
}

function seatInWords(table: TableView<View>, seat: Seat): string {
  const { game } = table
  const hand = game?.result?.hands[game.players.findIndex((player) => player.seat === seat)]
  const facts = [
    table.seats[seat]?.name,
    seatNote(table, seat),
    game && `${game.marks[seat]} of ${game.limit} marks`,
    game?.holders.includes(seat) && 'with a spoon',
    hand && `showing ${handInWords(hand)}`,
  ]
  return facts.filter(Boolean).join(', ')
}
