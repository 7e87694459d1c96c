// Marks one exercise, as the grader's process does.
import { guardLoops } from '../../core/program/guard.js'
import { type Exercise, isExercise } from '../../testing/checks/exercise.js'
import { makeExaminer, SAVING_NOTHING } from '../../testing/marking/examiner.js'
import { wordsFor } from '../../testing/marking/explain.js'
import { DEFAULT_SECONDS } from '../../testing/marking/limits.js'
import { type Outline, outlineOf } from '../../testing/marking/mark.js'
import { crashed, type Outcome } from '../../testing/marking/outcome.js'
import { allLibraries } from '../inside/all-libraries.js'
import { runParcel } from '../inside/load.js'
import { serve } from '../inside/serve.js'
import { hearConsole } from '../panel/hear-console.js'
import type { MarkerCalls, MarkerEditor } from './calls.js'

const libraries = { ...allLibraries, 'teachpack/image': { ...allLibraries['teachpack/image'], ...SAVING_NOTHING } }

serve<MarkerEditor, MarkerCalls>((editor) => {
  let exercise: Exercise<unknown>
  let outline: Outline
  let isOver = false

  /** A worker cannot end itself at once. The editor ends it, and until then all that it tries throws. */
  function send(outcome: Outcome): never {
    if (!isOver) void editor.marked.asEvent(outcome)
    isOver = true
    throw new Error('The marking is over.')
  }

  return {
    outline(lesson, name, checks) {
      const exported = runParcel(checks, libraries, editor, false)['default']
      if (!isExercise(exported)) throw new Error(`${checks.entry} should export an exercise, made with exercise.`)
      exercise = exported
      return (outline = outlineOf(lesson, name, [exercise]))
    },
    mark(work) {
      const { file, seconds = DEFAULT_SECONDS } = outline
      const now = performance.now.bind(performance)
      const began = now()
      const { answer, readClock, print, examine } = makeExaminer({ file, seconds, clock: () => now() - began, send })
      const crash = (error: unknown): void => (isOver ? undefined : answer(crashed(wordsFor(error))))
      addEventListener('error', (event) => (event.preventDefault(), crash(event.error)))
      addEventListener('unhandledrejection', (event) => (event.preventDefault(), crash(event.reason)))
      hearConsole(console, (line) => print(`${line()}\n`), { only: true })
      guardLoops(Infinity, readClock)
      Object.assign(globalThis, allLibraries.vitest)
      // Whatever is thrown from here on is heard above.
      setTimeout(() => void examine([exercise], runParcel(work, libraries, editor)))
    },
  }
})
