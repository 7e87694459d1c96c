// What a screen reader says as the game goes on: only what has changed, and the urgent thing first.
import type { Seat, TableView } from 'teachpack/referee'
import { cardName, rankName } from '../../cards/text'
import type { View } from '../rules/protocol'
import { rightOf } from '../rules/round'
import { announcement, DOZING, footnote, nameOf, seatNote, statusLine } from './captions'
import { alarms, asSentences, buttonsInWords, handInWords, screenInWords } from './description'
import { isInRound, ownPlayer } from './round'
import type { Screen } from './screen'

type Table = TableView<View>

const KEYS = 'In a round, 1 to 4 pass a card, D picks up and Space grabs. H reads the table.'

export function changeInWords(before: Screen, now: Screen): string | { readonly urgent: string } {
  if (now.recaps !== before.recaps) return { urgent: screenInWords(now) }
  /** The sentences that hold now, and did not before. */
  const fresh = (sentencesOf: (screen: Screen) => readonly string[]): readonly string[] => {
    const known = sentencesOf(before)
    return sentencesOf(now).filter((sentence) => sentence !== '' && !known.includes(sentence))
  }
  const urgent = fresh(alarms)
  const words = asSentences([...urgent, ...fresh(facts), ...events(before.table, now.table), ...fresh(prompts)])
  return urgent.length > 0 ? { urgent: words } : words
}

/** How things stand. No sentence has a countdown in it, or it would be said again every second. */
function facts(screen: Screen): readonly string[] {
  const { table, lobby, refusal } = screen
  if (table === null) return []
  return [
    refusal ?? '',
    ...(isInRound(table) ? roundFacts(table) : table.game === null ? [] : (announcement(table) ?? [])),
    ownMarks(table),
    ...(lobby ?? table).seats.map((_, seat) => seatFact(lobby ?? table, seat)),
    (lobby ?? table).startsIn === null ? '' : 'A game is about to start',
    table.you === null && table.phase !== 'over' ? statusLine({ ...screen, refusal: null }, table) : '',
    KEYS,
  ]
}

function roundFacts(table: Table & { readonly game: View }): readonly string[] {
  const { game } = table
  const me = ownPlayer(table)
  if (me === undefined) return [footnote(table, game), ...game.holders.map((seat) => `${nameOf(table, seat)} grabbed`)]
  return [footnote(table, game), me.dozing ? DOZING : 'Play!', game.holders.includes(me.seat) ? 'You have a spoon' : '']
}

function ownMarks({ game, you }: Table): string {
  const marks = you === null ? 0 : (game?.marks[you] ?? 0)
  return game !== null && marks > 0 && marks < game.limit ? `You have ${marks} of ${game.limit} marks` : ''
}

/** Someone is in the lobby, or ready; or in a game, away or gone. The result says who is out. */
function seatFact(table: Table, seat: Seat): string {
  const subject = seat === table.you ? 'You are' : `${nameOf(table, seat)} is`
  if (table.game === null) return `${subject} ${seatNote(table, seat)}`
  const { status } = table.seats[seat] ?? {}
  return status === 'empty' ? `${subject} away` : status === 'forfeited' ? `${subject} gone` : ''
}

/** What only two tables together can show. */
function events(before: Table | null, now: Table | null): readonly string[] {
  if (now === null || !isInRound(now)) return []
  if (before === null || !isInRound(before)) return cardEvents(null, now)
  const back = [...now.seats.keys()].filter(
    (seat) => before.seats[seat]?.status === 'empty' && now.seats[seat]?.status === 'playing' && seat !== now.you,
  )
  const isSameDeal = before.game.leaver === now.game.leaver
  const dropped = isSameDeal ? before.game.holders.filter((seat) => !now.game.holders.includes(seat)) : []
  const knowsHand = isSameDeal && before.you === now.you && !ownPlayer(before)?.dozing
  return [
    ...dropped.map((seat) => `${nameOf(now, seat)} let go`),
    ...back.map((seat) => `${nameOf(now, seat)} took the empty seat`),
    ...cardEvents(knowsHand ? before.game : null, now),
  ]
}

/** The cards that went and came since `known`; or with none, the whole hand. A hand is in the order of its keys. */
function cardEvents(known: View | null, now: Table & { readonly game: View }): readonly string[] {
  const { hand } = now.game
  if (hand.length === 0 || ownPlayer(now)?.dozing) return []
  if (known === null) return [`You hold ${handInWords(hand)}`]
  const passed = known.hand.filter((card) => !hand.includes(card))
  const got = hand.filter((card) => !known.hand.includes(card))
  return [
    ...passed.map((card) => `Passed ${cardName(card)}`),
    ...got.map((card) => `Got ${cardName(card)}`),
    got.length > 0 ? `You hold ${hand.map(rankName).join(', ')}` : '',
  ]
}

/** What to do next. In a round, that is a word or two. */
function prompts(screen: Screen): readonly string[] {
  const { table } = screen
  if (table === null) return []
  const me = ownPlayer(table)
  if (!isInRound(table) || me === undefined) return buttonsInWords(screen)
  if (me.dozing || table.game.holders.length > 0 || alarms(screen).length > 0) return []
  if (me.cards === 3) return me.waiting ? ['Pick up'] : []
  return [rightOf(table.game.players, me).waiting ? 'Wait' : 'Pass']
}
