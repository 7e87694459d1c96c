import type { Message } from '../../core/protocol/message.js'
import type { UniverseEvent } from '../../universe/step.js'
import type { WorldEvent } from '../../world/step.js'

/** The universe's name in a trace. No world may have it. */
export const UNIVERSE = 'universe'

/** What can happen in a run: a program's own events, its start, and what a script makes a world do behind its back. */
export type TraceEvent =
  | UniverseEvent
  | WorldEvent
  | { readonly type: 'start'; readonly seed: number | string }
  | { readonly type: 'send'; readonly message: Message }
  | { readonly type: 'leave' }

/** A message as it travels. `to` is a world's name, or 'universe'. */
export interface Sent {
  readonly to: string
  readonly message: Message
}

/** One event, and all that came of it. */
export interface Step {
  /** In ticks. The explorer has no clock, so its steps all have time 0. */
  readonly time: number
  /** Whom it happened to: a world's name, or 'universe'. */
  readonly who: string
  readonly event: TraceEvent
  /** Their state afterwards. */
  readonly state: unknown
  /** What the universe's toText says of that state. */
  readonly text?: string
  readonly sent: readonly Sent[]
  /** The names of the worlds that the universe dropped. */
  readonly dropped: readonly string[]
  /** Whether the world, or the room, ended here. */
  readonly ended: boolean
  /** What was ignored or refused. */
  readonly notes: readonly string[]
  readonly fault?: string
}

/** The steps of a run in order, beginning with each program's start. */
export type Trace = readonly Step[]
