// Diagrams of a live room, where only the universe's side is known. Nothing here needs Node.
import type { IWorld } from '../../core/protocol/iworld.js'
import type { Message } from '../../core/protocol/message.js'
import type { Mail } from '../../universe/bundle.js'
import type { UniverseEvent } from '../../universe/step.js'
import { UNIVERSE } from './trace.js'
import { type Diagram, layOut, type LayoutOptions } from './layout.js'

/** One event in a room, and what came of it. `text` is the state afterwards, in words. */
export interface RoomStep {
  readonly event: UniverseEvent
  readonly mails?: readonly Mail<Message>[]
  readonly disconnects?: readonly IWorld[]
  readonly notes?: readonly string[]
  readonly fault?: string
  readonly text?: string
}

/** Lays out a room's steps, ready for diagramText, diagramSvg or diagramMermaid. */
export function roomDiagram(steps: readonly RoomStep[], options: Omit<LayoutOptions, 'oneSided'> = {}): Diagram {
  const trace = steps.map(({ event, mails = [], disconnects = [], notes = [], fault, text }) => {
    const outcome = { sent: mails, dropped: disconnects, notes, fault, text }
    return { time: 0, who: UNIVERSE, event, state: undefined, ended: false, ...outcome }
  })
  return layOut(trace, { ...options, oneSided: true })
}
