// Loads one file, and judges the examples that it meets.
import * as E from 'fp-ts/lib/Either.js'
import { studentPlaceIn } from '../../core/program/place.js'
import { judgeExample } from '../../testing/checks/expect.js'
import { explain } from '../../testing/marking/explain.js'
import { allLibraries } from '../inside/all-libraries.js'
import { load } from '../inside/load.js'
import { serve } from '../inside/serve.js'
import { hearConsole } from '../panel/hear-console.js'
import type { ExamplesCalls, Result } from './calls.js'

serve<object, ExamplesCalls>((editor) => ({
  judge(parcel) {
    // The run itself has shown what is printed.
    hearConsole(console, () => {}, { only: true })
    const results: Result[] = []
    globalThis.__examples = (example) => {
      const place = studentPlaceIn(example.trace.stack ?? '') ?? { file: parcel.entry, line: 1, column: 1 }
      // With no stack, the failure's words leave the place out.
      const judged = E.tryCatch(
        () => judgeExample({ ...example, trace: Object.assign(new Error(), { stack: '' }) }),
        explain,
      )
      results.push({ place, failure: E.isLeft(judged) ? judged.left : undefined })
    }
    const loaded = load(parcel, allLibraries, editor)
    return { results, thrown: E.isLeft(loaded) ? loaded.left : undefined }
  },
}))
