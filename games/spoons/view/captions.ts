// What the table says.
import { iworldName } from 'teachpack'
import type { Seat, TableView } from 'teachpack/referee'
import { rankName } from '../../cards/text'
import { emptySeat } from '../rules/empty-seat'
import type { Result, View } from '../rules/protocol'
import { isFourOfAKind, rightOf } from '../rules/round'
import { ownPlayer } from './round'
import type { Screen } from './screen'

export const FOUR = 'Four of a kind! Grab a spoon.'
export const DOZING = 'The table is playing for you. Make a move to take over.'

export const nameOf = (table: TableView<View>, seat: Seat): string =>
  seat === table.you ? 'You' : (table.seats[seat]?.name ?? 'Someone')

/** 'You get', but 'Ada gets'. */
const does = (table: TableView<View>, seat: Seat, yours: string, theirs: string): string =>
  `${nameOf(table, seat)} ${seat === table.you ? yours : theirs}`

/** The heading and the sentences for the middle of the table. Null during a round, when the spoons are there. */
export function announcement(table: TableView<View>): readonly [heading: string, detail: string] | null {
  const { game, outcome, phase, seats, startsIn } = table
  if (game === null) {
    const heading = startsIn === null ? `${seats.length} at the table` : `Starting in ${startsIn}`
    return [heading, 'Pass cards until you hold four of a kind, then grab a spoon. When anyone grabs, grab too!']
  }
  if (phase === 'paused') return ['Paused', 'Any player can resume.']
  const reason = game.result === null ? '' : explain(table, game, game.result)
  if (outcome !== null) {
    const heading = outcome.winners.map((seat) => `${does(table, seat, 'win', 'wins')}!`).join(' ')
    return [heading, game.result === null && game.leaver !== null ? `${nameOf(table, game.leaver)} left.` : reason]
  }
  return game.result && [game.result.fours.length > 0 ? 'Four of a kind!' : 'It was a bluff!', reason]
}

/** Why the marks went where they did, and who is out. */
function explain(table: TableView<View>, game: View, { fours, spoonless, marked, hands }: Result): string {
  const four = (seat: Seat): string => {
    const [card] = hands[game.players.findIndex((player) => player.seat === seat)] ?? []
    return `${nameOf(table, seat)} had four ${card && rankName(card)}s.`
  }
  const out = marked.filter((seat) => game.marks[seat] === game.limit)
  const spared = spoonless === table.you ? 'you' : nameOf(table, spoonless)
  const cause = fours.length > 2 ? [`${fours.length} players had four of a kind.`] : fours.map(four)
  const effect =
    fours.length > 0
      ? `${does(table, spoonless, 'have no spoon and get', 'has no spoon and gets')} a mark.`
      : `Nobody had four of a kind, so everyone but ${spared} gets a mark.`
  const exits =
    out.length > 2 ? [`${out.length} players are out.`] : out.map((seat) => `${does(table, seat, 'are', 'is')} out.`)
  return [...cause, effect, ...exits].join(' ')
}

/** What the buttons Yes and No would answer, if they are there. */
export function question({ table, isGivingUp }: Screen): string | null {
  if (isGivingUp) return 'Give up this game?'
  const [world] = table?.asking ?? []
  return world === undefined ? null : `Share your seat with ${iworldName(world)}?`
}

/** The line at the top, when there is no question. */
export function title({ spectators, game }: TableView<View>): string {
  if (spectators > 0) return `${spectators} watching`
  return game === null ? 'Lobby' : `Out at ${game.limit} ${game.limit === 1 ? 'mark' : 'marks'}`
}

/** One line about what went wrong, or else about what to do now. */
export const statusLine = ({ lost, refusal, lobby, chosen }: Screen, table: TableView<View>): string =>
  lost ?? refusal ?? (lobby && rematchAdvice(lobby)) ?? advice(table, chosen)

/** Who is waiting in the lobby behind the result, if anyone is. */
function rematchAdvice(lobby: TableView<View>): string | null {
  const ready = [...lobby.seats.keys()].filter((seat) => lobby.seats[seat]?.status === 'ready')
  const [first] = ready
  if (first === undefined) return null
  const who = ready.length > 1 ? `${ready.length} players are` : does(lobby, first, 'are', 'is')
  const news = lobby.startsIn === null ? `${who} ready for another game.` : `The next game starts in ${lobby.startsIn}.`
  return `${news} Join at the top.`
}

function advice(table: TableView<View>, chosen: Seat): string {
  const { game, you, phase } = table
  if (phase === 'over') return 'The game is over. To play another, use the button at the top.'
  if (you === null) {
    if (table.asked !== null) return `Waiting for ${nameOf(table, table.asked)} to answer.`
    if (emptySeat(table) !== -1) return `${nameOf(table, emptySeat(table))} is away. You can stand in.`
    return chosen < table.seats.length
      ? `You are watching. Chosen seat: ${nameOf(table, chosen)}.`
      : 'You are watching.'
  }
  if (game === null) return lobbyAdvice(table, you)
  if (phase === 'paused') return ''
  if (game.marks[you] === game.limit) return 'You are out, and watching the rest.'
  return game.result === null ? roundAdvice(table, game, you) : `Next deal in ${game.result.ticksLeft}.`
}

function lobbyAdvice({ seats, startsIn }: TableView<View>, you: Seat): string {
  const isReady = seats[you]?.status === 'ready'
  if (seats.length < 2) return 'Invite a friend, or press “Add a bot” a few times.'
  if (startsIn !== null) return isReady ? 'Get your fingers ready.' : 'Press Ready now, or you will watch this game.'
  return isReady ? 'Waiting for the others to be ready.' : 'When everyone is here, press Ready or Start.'
}

function roundAdvice(table: TableView<View>, game: View, you: Seat): string {
  const me = ownPlayer(table)
  if (me === undefined) return ''
  if (me.dozing) return DOZING
  if (game.holders.includes(you)) return 'You have a spoon.'
  if (isFourOfAKind(game.hand)) return FOUR
  if (me.cards === 3) return me.waiting ? 'Pick up the card on your left.' : 'Waiting for a card from the left.'
  const neighbour = rightOf(game.players, me)
  if (neighbour.waiting) return `Waiting for ${nameOf(table, neighbour.seat)} to pick up.`
  return `Choose a card to pass to ${nameOf(table, neighbour.seat)}.`
}

/** The small print beside the spoons. */
export function footnote(table: TableView<View>, game: View): string {
  return game.leaver === null ? '' : `${nameOf(table, game.leaver)} left, so this is a new deal.`
}

/** A word or two about a seat, for its badge. */
export function seatNote({ seats, game }: TableView<View>, seat: Seat): string {
  const { status, heldFor = null } = seats[seat] ?? {}
  if (game === null) return status === 'ready' ? 'ready' : 'not ready'
  if (status === 'forfeited') return 'left'
  if (game.marks[seat] === game.limit) return 'out'
  if (heldFor !== null) return `away ${heldFor}`
  return game.players.some((player) => player.seat === seat && player.dozing) ? 'dozing' : ''
}
