// Tells the instructor's board which file a student is at, and the error under their code.
import { LONGEST_ERROR, type Score } from '../project/lesson-work.js'
import type { Workbench } from '../workbench/workbench.js'

/** Milliseconds that a change waits, since more may follow. */
const SETTLE_MS = 1500
/** A student who types on and on is heard from this often. */
const TYPING_MS = 300_000

/** Gives the function that reports the scores of a Check. */
export function reportOn(bench: Workbench): (scores: readonly Score[]) => void {
  let timer: ReturnType<typeof setTimeout> | undefined
  let last = { words: '', at: 0 }
  let unsent: readonly Score[] | undefined

  function send(): void {
    timer = undefined
    const problem = bench.allProblems.peek().find(({ kind }) => kind !== 'remark')
    const where = problem?.place === undefined ? '' : `${problem.place.file}:${problem.place.line} `
    const report = { file: bench.openFile.peek(), error: problem && (where + problem.message).slice(0, LONGEST_ERROR) }
    const [words, scores] = [JSON.stringify(report), unsent]
    if (bench.closed.aborted || (!scores && words === last.words && Date.now() - last.at < TYPING_MS)) return
    ;[last, unsent] = [{ words, at: Date.now() }, undefined]
    bench.opened.report({ ...report, scores }).catch(() => {
      ;[last, unsent] = [{ words: '', at: 0 }, unsent ?? scores]
      timer ??= setTimeout(send, SETTLE_MS * 5)
    })
  }

  for (const watched of [bench.allProblems, bench.openFile, bench.project.version]) {
    const stop = watched.subscribe(() => (timer ??= setTimeout(send, SETTLE_MS)))
    bench.closed.addEventListener('abort', stop)
  }
  return (scores) => {
    unsent = scores
    clearTimeout(timer)
    send()
  }
}
