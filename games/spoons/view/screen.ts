// What one person's world knows, and what it does with news, a key or a tap.
import { makePackage, type Package } from 'teachpack'
import type { News, Request, Seat, TableView } from 'teachpack/referee'
import type { Move, View } from '../rules/protocol'
import type { Action } from './controls'

export type Screen = {
  /** The referee's view that is shown. Null until the first one comes. */
  readonly table: TableView<View> | null
  /** The lobby that someone else's Play again has opened. It stays behind the result until `wantsRematch`. */
  readonly lobby: TableView<View> | null
  readonly wantsRematch: boolean
  /** Whether Give up has been pressed, and waits for a yes or a no. */
  readonly isGivingUp: boolean
  /** How many times the whole table has been asked for, to be read out. */
  readonly recaps: number
  /** Why the last request was refused, until the next request or the next stage of the game. */
  readonly refusal: string | null
  /** Why the universe is gone, if it is. */
  readonly lost: string | null
  /** The seat that a spectator has picked out. */
  readonly chosen: Seat
  /** The room that there is to draw in. */
  readonly width: number
  readonly height: number
}

export const FIRST_SCREEN: Screen = {
  table: null,
  lobby: null,
  wantsRematch: false,
  isGivingUp: false,
  recaps: 0,
  refusal: null,
  lost: null,
  chosen: 0,
  width: 1088,
  height: 680,
}

export function hear(screen: Screen, news: News<View>): Screen | Package<Screen, Request<Move>> {
  if (news.type === 'refused') return { ...screen, refusal: news.reason }
  const { table, wantsRematch } = screen
  // The result stays. A request to share still needs its answer.
  if (table?.phase === 'over' && news.phase === 'lobby' && !wantsRematch)
    return { ...screen, table: { ...table, asking: news.asking }, lobby: news }

  const stillApplies = table !== null && situation(table) === situation(news)
  const next = {
    ...screen,
    table: news,
    lobby: null,
    wantsRematch: wantsRematch && news.phase === 'over',
    isGivingUp: screen.isGivingUp && news.phase === 'paused' && news.you !== null,
    refusal: stillApplies ? screen.refusal : null,
  }
  // The referee seats nobody who gave a seat up, unless they ask.
  return wantsRematch && news.phase === 'lobby' && news.you === null ? makePackage(next, { type: 'sit' }) : next
}

/** As much of a view as a refusal can depend on. What happens at the far side of the table is left out. */
function situation({ phase, you, seats, game }: TableView<View>): string {
  const players = game?.players ?? []
  const at = players.findIndex(({ seat }) => seat === you)
  const near = [players[at], players[(at + 1) % players.length]?.waiting]
  return JSON.stringify([phase, you, seats.map(({ status }) => status), game?.result === null, near])
}

/** Carries out what a key or a tap asked for, if it asked for anything. */
export function perform(screen: Screen, action: Action | undefined): Screen | Package<Screen, Request<Move>> {
  if (action === undefined) return screen
  const cleared = { ...screen, refusal: null }
  switch (action.type) {
    case 'choose':
      return { ...cleared, chosen: action.seat }
    case 'give-up':
    case 'play-on':
      return { ...cleared, isGivingUp: action.type === 'give-up' }
    case 'recap':
      return { ...cleared, recaps: screen.recaps + 1 }
    case 'rematch':
      return makePackage({ ...cleared, wantsRematch: true }, action)
    default:
      return makePackage(cleared, action)
  }
}

/** Gives up one's seat, if one has a seat in a game, so that nobody waits for it. */
export function leaveTable(screen: Screen): Screen | Package<Screen, Request<Move>> {
  const { table } = screen
  const isPlaying = table !== null && table.you !== null && (table.phase === 'playing' || table.phase === 'paused')
  return isPlaying ? makePackage(screen, { type: 'leave' }) : screen
}
