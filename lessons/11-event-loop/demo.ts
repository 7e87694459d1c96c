// Run this. It lists what the step in cannon.ts makes of each event.
import * as E from 'fp-ts/lib/Either.js'
import { pipe } from 'fp-ts/lib/function.js'
import * as O from 'fp-ts/lib/Option.js'
import { bigBang } from 'teachpack'
import { type Image, placeImageAlign, rectangle, textFont } from 'teachpack/image'
import { cannon } from './cannon'
import type { Event, Outcome } from './runtime'

/** The cannon's state, and a line about each of the latest steps. */
type Log = { readonly shots: number; readonly lines: readonly string[] }

function inWords({ state, message }: Outcome<number>): string {
  const sent = pipe(
    message,
    O.match(
      () => 'none',
      (words) => `some('${words}')`,
    ),
  )
  return `right({ state: ${state}, message: ${sent} })`
}

/** Takes a step, and writes it down. After a fault, the state stays as it was. */
function record({ shots, lines }: Log, event: Event): Log {
  const withLine = (words: string): readonly string[] =>
    [...lines, `${shots}, ${event.type.padEnd(4)} → ${words}`].slice(-8)
  return pipe(
    cannon(shots, event),
    E.match(
      (fault) => ({ shots, lines: withLine(`left('${fault}')`) }),
      (outcome) => ({ shots: outcome.state, lines: withLine(inWords(outcome)) }),
    ),
  )
}

function drawLine(line: string): Image {
  const color = line.includes('left(') ? 'salmon' : line.includes('some(') ? 'gold' : 'white'
  return textFont(line, 16, color, null, 'modern', 'normal', 'normal', false)
}

export default bigBang<Log>(
  { shots: 0, lines: ['Press the space bar a few times.'] },
  {
    toDraw: ({ lines }) =>
      lines.reduce(
        (scene, line, at) => placeImageAlign(drawLine(line), 14, 22 + 26 * at, 'left', 'center', scene),
        rectangle(560, 226, 'solid', '#263044'),
      ),
    onTick: (log) => record(log, { type: 'tick' }),
    onKey: (log, key) => record(log, { type: 'key', key }),
    tickRate: 1.5,
  },
)
