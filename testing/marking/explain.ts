import type { Image } from '../../core/kind.js'
import { describePlace, studentPlaceIn } from '../../core/program/place.js'
import { messageOf } from '../../core/text/show.js'
import { CheckFailure } from '../checks/expect.js'
import { sequenceDiagram } from '../diagram/index.js'
import type { Trace } from '../diagram/trace.js'
import { imageToSvg } from '../../world/image/files/svg.js'
import type { Failure } from './outcome.js'

const LONGEST_MESSAGE = 8000
const LONGEST_PICTURE = 300_000
const LAST_EVENTS = 30

const NAMES_A_PLACE = /\.[cm]?[jt]s:\d+:\d+/

/** What a check threw, as words and pictures. */
export function explain(error: unknown): Failure {
  if (!(error instanceof CheckFailure)) {
    // A fault in the simulator has its diagram in its message already.
    const trace = (error as { readonly trace?: Trace } | null | undefined)?.trace
    const diagram = ifPossible(() => trace && diagramOf(trace))
    return { message: wordsFor(error), diagram: diagram && { ...diagram, text: '' } }
  }
  const { expected, actual, trace, thrown } = error.evidence
  return {
    message: wordsFor(error, thrown),
    expected: expected && pictureOf(expected),
    actual: actual && pictureOf(actual),
    diagram: ifPossible(() => (trace?.length ? diagramOf(trace) : undefined)),
  }
}

/** An error's message, with the innermost place in the student's module if it names none. */
export function wordsFor(error: unknown, origin: unknown = error): string {
  const words = ifPossible(() => {
    const message = messageOf(error).slice(0, LONGEST_MESSAGE)
    const place = origin instanceof Error ? studentPlaceIn(origin.stack ?? '') : undefined
    return place === undefined || NAMES_A_PLACE.test(message) ? message : `${message}\n${describePlace(place)}`
  })
  return words ?? 'It threw something that cannot be shown.'
}

const diagramOf = (trace: Trace): Failure['diagram'] => ({
  text: sequenceDiagram(trace, { last: LAST_EVENTS }),
  svg: sequenceDiagram(trace, { last: LAST_EVENTS, format: 'svg' }),
})

function pictureOf(image: Image): string | undefined {
  const svg = ifPossible(() => imageToSvg(image))
  return svg !== undefined && svg.length <= LONGEST_PICTURE ? svg : undefined
}

/** The student's values can be too large to draw, or can throw when they are looked at. The check has failed anyway. */
function ifPossible<T>(make: () => T): T | undefined {
  try {
    return make()
  } catch {
    return undefined
  }
}
