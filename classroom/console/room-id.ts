import type { Header } from '../../universe/journal/format.js'

/** What the console knows a room by. Unlike a code, it is never used again. */
export const idOf = ({ code, started }: Header): string => `${code}-${started.toString(36)}`

export const codeIn = (id: string): string => id.split('-', 1)[0] ?? ''
