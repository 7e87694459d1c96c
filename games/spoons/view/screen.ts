// What one person's world knows, and what it does with news, a key or a tap.
import { makePackage, type Package } from 'teachpack'
import type { News, Request, Seat, TableView } from 'teachpack/referee'
import type { Move, View } from '../rules/protocol'
import type { Action } from './controls'

export type Screen = {
  /** The referee's latest view. Null until the first one comes. */
  readonly table: TableView<View> | null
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

export const FIRST_SCREEN: Screen = { table: null, refusal: null, lost: null, chosen: 0, width: 1088, height: 680 }

export function hear(screen: Screen, news: News<View>): Screen {
  if (news.type === 'refused') return { ...screen, refusal: news.reason }
  const stillApplies = screen.table !== null && situation(screen.table) === situation(news)
  return { ...screen, table: news, refusal: stillApplies ? screen.refusal : null }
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
  if (action.type === 'choose') return { ...screen, chosen: action.seat, refusal: null }
  return makePackage({ ...screen, refusal: null }, action)
}
