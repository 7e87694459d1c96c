// Evaluates one expression.
import * as E from 'fp-ts/lib/Either.js'
import type { Image } from '../../core/kind.js'
import { showLines } from '../../core/text/show-lines.js'
import { judgeExample } from '../../testing/checks/expect.js'
import { describeImage } from '../../world/image/drawing/describe.js'
import { imageToSvg } from '../../world/image/files/svg.js'
import { isImage } from '../../world/image/values/sizes.js'
import { allLibraries } from '../inside/all-libraries.js'
import { load, thrownProblem } from '../inside/load.js'
import { serve } from '../inside/serve.js'
import { hearConsole } from '../panel/hear-console.js'
import { Printout } from '../panel/printout.js'
import type { Answer, PromptCalls } from './calls.js'

const MOST_PICTURES = 24

function imagesIn(value: unknown, depth = 0): readonly Image[] {
  if (isImage(value)) return [value]
  if (typeof value !== 'object' || value === null || depth > 2) return []
  return Object.values(value)
    .slice(0, MOST_PICTURES)
    .flatMap((part) => imagesIn(part, depth + 1))
}

const shown = (value: unknown): Omit<Answer, 'printed'> => ({
  value: isImage(value) ? undefined : showLines(value, { lines: 60, columns: 70 }),
  pictures: imagesIn(value)
    .slice(0, MOST_PICTURES)
    .map((image) => ({ svg: imageToSvg(image), words: describeImage(image) })),
})

serve<object, PromptCalls>((editor) => ({
  evaluate(parcel) {
    // What the files print as they load belongs to a run, and not to this expression.
    let printout: Printout | undefined = undefined
    hearConsole(console, (line) => printout?.add(line), { only: true })
    const loaded = load(parcel, allLibraries, editor)
    printout = new Printout()
    globalThis.__examples = judgeExample
    const answer = E.flatMap(loaded, (exports) =>
      E.tryCatch(() => shown((exports['default'] as () => unknown)()), thrownProblem),
    )
    return {
      printed: [...printout.lines()],
      ...(E.isLeft(answer) ? { pictures: [], thrown: answer.left } : answer.right),
    }
  },
}))
