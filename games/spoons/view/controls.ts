// The buttons that a person has at each moment. Each has a key, so mouse, touch and keyboard can all do everything.
import type { Request, Seat, TableView } from 'teachpack/referee'
import { emptySeat } from '../rules/empty-seat'
import type { Move, View } from '../rules/protocol'
import { isInRound, ownPlayer } from './round'
import type { Screen } from './screen'

/** Something to ask of the referee, or something that stays on this screen. */
export type Action =
  | Request<Move>
  /** A spectator picks out the seat that they might share. */
  | { readonly type: 'choose'; readonly seat: Seat }
  /** Bring up the question of giving up; put it away; have the table read out. */
  | { readonly type: 'give-up' | 'play-on' | 'recap' }

/** A button that is not `lit` still works: the referee explains why the move is no good. */
export type Button = { readonly label: string; readonly key: string; readonly action: Action; readonly lit: boolean }

const ENTER = '\r'

/** What is printed on a key. */
export const keyName = (key: string): string => (key === ENTER ? 'Enter' : key === ' ' ? 'Space' : key.toUpperCase())

const button = (label: string, key: string, action: Action, lit = true): Button => ({ label, key, action, lit })

export const makeMove = (move: Move): Action => ({ type: 'move', move })

/** The buttons of a screen, by where they go: the top left corner, the top right one, and under one's thumb. */
export type Buttons = Readonly<Record<'left' | 'right' | 'main', readonly Button[]>>

/**
 * Someone else can pause at any moment, so a pause puts nothing where a finger may be on its way. Give up has a corner
 * to itself, far from its own Yes.
 */
export function buttonsOf({ table, chosen, isGivingUp, lost }: Screen): Buttons {
  if (table === null || lost !== null) return { left: [], right: [], main: [] }
  if (isGivingUp) {
    const answers = [button('Yes', 'y', { type: 'leave' }, false), button('No', 'n', { type: 'play-on' })]
    return { left: [], right: answers, main: [] }
  }
  const mayGiveUp = table.phase === 'paused' && table.you !== null && table.asking.length === 0
  const left = mayGiveUp ? [button('Give up', 'w', { type: 'give-up' }, false)] : []
  return { left, right: cornerButtons(table), main: mainButtons(table, chosen) }
}

export const allButtons = ({ left, right, main }: Buttons): readonly Button[] => [...right, ...main, ...left]

function mainButtons(table: TableView<View>, chosen: Seat): readonly Button[] {
  const { phase, you, game } = table
  if (phase === 'over') return []
  if (you === null) return spectatorButtons(table, chosen)
  if (game === null) return lobbyButtons(table, you)

  const me = ownPlayer(table)
  if (me === undefined || !isInRound(table)) return []
  // Grabbing and letting go are apart, so that an eager second tap does not drop the spoon.
  const hasSpoon = game.holders.includes(you)
  return [
    button('Pick up', 'd', makeMove({ type: 'pick-up' }), me.waiting && me.cards === 3),
    button('Grab', ' ', makeMove({ type: 'grab' }), !hasSpoon),
    button('Let go', 'l', makeMove({ type: 'let-go' }), hasSpoon),
  ]
}

/** Start is not where Grab will be, so that a double tap is no bluff. */
function lobbyButtons({ seats, startsIn }: TableView<View>, you: Seat): readonly Button[] {
  const isReady = seats[you]?.status === 'ready'
  const canStart = startsIn === null && seats.some(({ status }, seat) => seat !== you && status === 'ready')
  return [
    isReady ? button('Wait', 'r', { type: 'not-ready' }, false) : button('Ready', 'r', { type: 'ready' }, !canStart),
    button('Watch', 'w', { type: 'leave' }, false),
    button('Start', ENTER, { type: 'start' }, canStart),
  ]
}

function spectatorButtons(table: TableView<View>, chosen: Seat): readonly Button[] {
  const share = button('Share seat', 's', { type: 'ask-to-share', seat: chosen }, false)
  const sharing = chosen < table.seats.length ? [share] : []
  if (table.phase === 'lobby') return [button('Take a seat', ENTER, { type: 'sit' }), ...sharing]
  const seat = emptySeat(table)
  return seat === -1 ? sharing : [button('Stand in', ENTER, { type: 'stand-in', seat }), ...sharing]
}

/**
 * The buttons at the top right. A request to share comes before anything else. Moving on from a result is up here too,
 * out of the way of a grab that comes a moment too late.
 */
function cornerButtons({ asking: [world], phase, you, game }: TableView<View>): readonly Button[] {
  if (world !== undefined)
    return [
      button('Yes', 'y', { type: 'agree-to-share', world }),
      button('No', 'n', { type: 'refuse-to-share', world }, false),
    ]
  if (phase === 'over') return [button(you === null ? 'Join the next game' : 'Play again', ENTER, { type: 'rematch' })]
  if (phase === 'lobby' || you === null) return []
  if (phase === 'paused') return [button('Resume', 'p', { type: 'resume' })]
  const pause = button('Pause', 'p', { type: 'pause' }, false)
  const next = button('Next round', ENTER, makeMove({ type: 'next-round' }))
  return game?.result?.reading.includes(you) ? [next, pause] : [pause]
}

/** What a key does, if anything. The digits pass a card, and the arrows move a spectator's choice round the table. */
export function actionOfKey(screen: Screen, key: string): Action | undefined {
  const { table, chosen } = screen
  if (table === null) return undefined
  if (key.toLowerCase() === 'h') return { type: 'recap' }
  const card = table.game?.hand[Number(key) - 1]
  if (card !== undefined) return makeMove({ type: 'pass', card })
  const count = table.seats.length
  if (table.you === null && count > 0 && (key === 'left' || key === 'right'))
    return { type: 'choose', seat: (chosen + (key === 'left' ? 1 : count - 1)) % count }
  return allButtons(buttonsOf(screen)).find((each) => each.key === key.toLowerCase())?.action
}
