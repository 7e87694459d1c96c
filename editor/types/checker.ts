// The page's side of TypeScript: it is asked again whenever the typing pauses.
import { effect } from '@preact/signals'
import * as E from 'fp-ts/lib/Either.js'
import type { Problem } from '../../compile/problem.js'
import { compile } from '../compiling/compile.js'
import { type Launcher, RUN } from '../running/launcher.js'
import type { Remote } from '../sandbox/calls.js'
import { download, downloadNames } from '../sandbox/downloads.js'
import { startWorker } from '../sandbox/start-worker.js'
import { DECLARATIONS_ADDRESS, type Files, textsIn } from '../settings.js'
import type { Workbench } from '../workbench/workbench.js'
import type { Subject, TypesCalls } from './calls.js'

export { helping } from './helping.js'

const PAUSE_MS = 700
/** A type can be written that takes for ever to check. After this long, the next edit gets a new worker. */
const PATIENCE_MS = 30_000
const RETRY_MS = 5000

export class Checker {
  private started: { readonly worker: Promise<Remote<TypesCalls>>; readonly life: AbortController } | undefined
  private busySince: number | undefined
  private timer: ReturnType<typeof setTimeout> | undefined
  /** For each failure of a run that has been reworded, the failure as it came. */
  private readonly originals = new WeakMap<Problem, Problem>()

  constructor(
    private readonly bench: Workbench,
    private readonly launcher: Launcher,
  ) {
    let last: readonly unknown[] = []
    const stop = effect(() => {
      const now = [bench.project.version.value, bench.openFile.value, ...this.failures(bench.problems.value)]
      if (now.length !== last.length || now.some((each, at) => each !== last[at]))
        this.reviewIn(now[0] === last[0] ? 0 : PAUSE_MS)
      last = now
    })
    bench.closed.addEventListener('abort', () => {
      stop()
      clearTimeout(this.timer)
      this.started?.life.abort()
    })
  }

  worker(): Promise<Remote<TypesCalls>> {
    if (this.started !== undefined) return this.started.worker
    const life = new AbortController()
    const parts = [
      startWorker<TypesCalls>('types', {}, life.signal, { keepSpare: false }),
      download(DECLARATIONS_ADDRESS),
      downloadNames(),
    ] as const
    const worker = Promise.all(parts).then(([remote, ...given]) => remote.start(...given).then(() => remote))
    worker.catch(() => this.dropWorker())
    this.started = { worker, life }
    return worker
  }

  /** The file that is showing, and the game that it belongs to. */
  subject(files: Files = this.bench.project.files()): Subject {
    const { world, universe } = this.launcher.target.peek() ?? {}
    const roots = [this.bench.openFile.peek(), world, universe].filter((path): path is string =>
      /\.m?ts$/i.test(path ?? ''),
    )
    return { texts: textsIn(files), roots: [...new Set(roots)] }
  }

  private dropWorker(): void {
    this.started?.life.abort()
    this.started = this.busySince = undefined
  }

  private failures(problems = this.bench.problems.peek()): readonly Problem[] {
    return (problems.get(RUN) ?? []).map((each) => this.originals.get(each) ?? each)
  }

  private reviewIn(milliseconds: number): void {
    clearTimeout(this.timer)
    if (this.bench.closed.aborted) return
    this.timer = setTimeout(() => {
      if (Date.now() - (this.busySince ?? Infinity) > PATIENCE_MS) this.dropWorker()
      if (this.busySince !== undefined) this.reviewIn(PAUSE_MS / 4)
      else this.review().catch(() => this.reviewIn(RETRY_MS))
    }, milliseconds)
  }

  private async review(): Promise<void> {
    const { bench } = this
    const worker = await this.worker()
    if (this.busySince !== undefined) return this.reviewIn(PAUSE_MS / 4)
    const [files, version, failures] = [bench.project.files(), bench.project.version.peek(), this.failures()]
    const subject = this.subject(files)
    const ran = this.launcher.run.peek()?.plan.files
    const isAsItRan = [...subject.texts].every(([path, text]) => ran?.get(path) === text)
    this.busySince = Date.now()
    try {
      const unreadable = await firstProblems(files, subject.roots, this.started?.life.signal ?? bench.closed)
      const { reworded, others } =
        unreadable.length > 0
          ? { reworded: [], others: unreadable }
          : await worker.review(subject, isAsItRan ? failures : [])
      if (bench.project.version.peek() !== version) return
      bench.report('types', others)
      const isCurrent =
        this.failures().every((each, at) => each === failures[at]) && this.failures().length === reworded.length
      if (!isCurrent) return
      reworded.forEach((each, at) => this.originals.set(each, failures[at] as Problem))
      bench.report(RUN, reworded)
    } finally {
      this.busySince = undefined
    }
  }
}

/** Why a file cannot be compiled, if one cannot. Its type errors would only be echoes of that. */
async function firstProblems(files: Files, roots: readonly string[], signal: AbortSignal): Promise<readonly Problem[]> {
  for (const root of roots) {
    const compiled = await compile(files, root, signal)
    if (E.isLeft(compiled)) return compiled.left
  }
  return []
}
