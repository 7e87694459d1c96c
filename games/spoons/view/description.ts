// The screen in words, for a screen reader. What is most urgent comes first.
import type { Seat, TableView } from 'teachpack/referee'
import { cardName } from '../../cards/text'
import type { View } from '../rules/protocol'
import { spoonsLeft } from '../rules/round'
import { advice, announcement, seatNote } from './captions'
import { cornerButtons, cornerText, keyName, mainButtons } from './controls'
import type { Screen } from './screen'

export function screenInWords({ table, chosen, refusal, lost }: Screen): string {
  if (table === null) return lost ?? 'Finding a table.'
  const buttons = [...cornerButtons(table), ...mainButtons(table, chosen)]
  const sentences = [
    table.asking.length > 0 ? cornerText(table) : '',
    lost ?? refusal ?? advice(table, chosen),
    ...(announcement(table) ?? roundInWords(table)),
    ...table.seats.map((_, seat) => seatInWords(table, seat)),
    ...buttons.map(({ label, key }) => `${label}: press ${keyName(key)}`),
  ]
  return sentences
    .filter((sentence) => sentence !== '')
    .map((sentence) => (/[.!?]$/.test(sentence) ? sentence : `${sentence}.`))
    .join(' ')
}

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
    hand && `showing ${hand.join(' ')}`,
  ]
  return facts.filter(Boolean).join(', ')
}
