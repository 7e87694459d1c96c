import type { Header } from '../../universe/journal/format.js'

/** What the console knows a room by. Unlike a code, it is never used again. */
export const idOf = ({ code, started }: Header): string => `${code}-${started.toString(36)}`

/** How the console links to a room, and what it calls it. */
export interface RoomLabel {
  readonly id: string
  readonly name: string | null
}

export const codeIn = (id: string): string => id.split('-', 1)[0] ?? ''
