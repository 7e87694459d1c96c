import type { AnyWorld } from '../program.js'

type Clauses = AnyWorld['clauses']

const HANDLERS = ['onKey', 'onRelease', 'onPad', 'onMouse', 'onResize', 'toPlay'] as const

/** What a screen and its controls need of a world's clauses. Of a handler, that is only whether it is there. */
export type Outline = Pick<Clauses, 'width' | 'height' | 'displayMode' | 'touchKeys'> & {
  readonly [Handler in (typeof HANDLERS)[number]]?: unknown
}

/** An outline that is plain data, for a screen in another thread. */
export function outlineOf(clauses: Clauses): Outline {
  const { width, height, displayMode, touchKeys } = clauses
  const present = HANDLERS.filter((name) => clauses[name] !== undefined)
  return { width, height, displayMode, touchKeys, ...Object.fromEntries(present.map((name) => [name, true])) }
}
