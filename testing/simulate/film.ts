// A run as plain data, to be stepped through where its programs are not.
import { FaultError } from '../../core/program/fault.js'
import { showLines } from '../../core/text/show-lines.js'
import { messageOf } from '../../core/text/show.js'
import { describeImage } from '../../world/image/drawing/describe.js'
import { imageToSvg } from '../../world/image/files/svg.js'
import { type Diagram, layOut } from '../diagram/layout.js'
import { UNIVERSE } from '../diagram/trace.js'
import type { Run } from './result.js'

/** Of a longer run, a film has the end. */
const MOST_EVENTS = 300

/** One program at one step. `picture` is an index into the film's pictures, and `words` describes it. */
export interface Still {
  readonly note: string
  readonly state: string
  readonly picture?: number
  readonly words?: string
}

export interface Frame {
  readonly step: number
  readonly title: string
  /** What came of the event, a line for each thing. */
  readonly details: readonly string[]
  /** Whom it happened to, as an index into the film's actors. */
  readonly actor: number
  /** One for each actor. */
  readonly stills: readonly Still[]
}

export interface Film {
  /** The universe is first, if there is one. */
  readonly actors: readonly string[]
  /** As SVG. Each is stored once. */
  readonly pictures: readonly string[]
  readonly frames: readonly Frame[]
}

/** The film has a frame for each row of the diagram. `columns` is how wide a state may be written. */
export function filmOf(run: Run, columns?: number): { readonly film: Film; readonly diagram: Diagram } {
  const diagram = layOut(run.trace, { last: MOST_EVENTS })
  const actors = [...new Set(run.trace.map(({ who }) => who))]
  const pictures = new Map<string, number>()
  /** The fault of a toDraw that had to be stopped. It is not waited for again at every step. */
  let endless: string | undefined

  function pictureOf(who: string, step: number): Partial<Still> {
    if (endless !== undefined) return { note: endless }
    try {
      const image = run.picture(who, step)
      const svg = imageToSvg(image)
      if (!pictures.has(svg)) pictures.set(svg, pictures.size)
      return { picture: pictures.get(svg), words: describeImage(image) }
    } catch (error) {
      if (error instanceof FaultError && error.fault.stopped) endless = error.message
      return { note: messageOf(error) }
    }
  }

  const frames = diagram.rows.map(({ step, title, details }): Frame => {
    const now = run.at(step)
    const stills = actors.map((who): Still => {
      if (who !== UNIVERSE)
        return { note: now.status[who] ?? '', state: showLines(now.worlds[who], { columns }), ...pictureOf(who, step) }
      const text = run.trace.findLast((each, at) => at <= step && each.who === who)?.text
      return { note: text ?? '', state: showLines(now.universe, { columns }) }
    })
    const actor = actors.indexOf(run.trace[step]?.who ?? '')
    return { step, title, details: details.map(({ text }) => text), actor, stills }
  })
  return { film: { actors, frames, pictures: [...pictures.keys()] }, diagram }
}
