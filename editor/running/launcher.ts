// The Run button, and what it keeps from one run to the next.
import { computed, type ReadonlySignal, signal } from '@preact/signals'
import { type Compile, compile, compileQuickly } from '../compiling/compile.js'
import { downloadScript } from '../sandbox/downloads.js'
import { prepareWorker } from '../sandbox/start-worker.js'
import { type Files, textsIn } from '../settings.js'
import type { Workbench } from '../workbench/workbench.js'
import { Run, type RunPlan } from './run.js'
import { type Target, targetFor } from './target.js'

/** Who found the problems of a run, among a workbench's. */
export const RUN = 'run'

export class Launcher {
  /** Goes up with each press of Run. */
  readonly presses = signal(0)
  readonly run = signal<Run | undefined>(undefined)
  readonly isStopped = signal(false)
  /** The class's game that a world is to join, and the room there. With '' it joins none, and takes any room. */
  readonly classGame = signal('')
  readonly classRoom = signal('')
  /** Milliseconds that are added to each round trip between a world and its universe. */
  readonly delay = signal(0)
  /** What Run would run now. */
  readonly target: ReadonlySignal<Target | undefined>
  private hasCompiler = false

  constructor(private readonly bench: Workbench) {
    const { project, openFile } = bench
    this.target = computed(() => targetFor(project.snapshot.value, openFile.value ?? ''))
    bench.closed.addEventListener('abort', () => this.run.peek()?.close())

    prepareWorker('small-world')
    this.warmUp(compileQuickly).catch(() => {})
    void bench.underWay.then(() => this.fetchTheRest()).catch(() => {})
  }

  /** A compiler's first job is much its slowest, so that is got over with before anybody waits for it. */
  private async warmUp(compiler: Compile): Promise<void> {
    const { project, closed } = this.bench
    await compiler(project.files(), this.target.peek()?.world ?? '', closed)
  }

  private async fetchTheRest(): Promise<void> {
    await this.warmUp(compile)
    this.hasCompiler = true
    await Promise.all((['world', 'universe'] as const).map(downloadScript))
  }

  /** Until the compiler has arrived, the quick one is tried first. What is wrong is said by the real one. */
  async start(target = this.target.peek()): Promise<void> {
    this.presses.value++
    const isQuick = !this.hasCompiler && !hasLoop(this.bench.project.files())
    if (isQuick && (await this.startWith(compileQuickly, target))) return
    await this.startWith(compile, target)
  }

  /** Forgets a run that failed, if the code has changed since. What it said is no longer so. */
  forgetFailure(): void {
    if (this.run.peek()?.phase.peek() !== 'failed' || !this.bench.isOutOfDate(RUN)) return
    this.clear()
    this.bench.report(RUN, [])
  }

  /** Takes the last run off the page. */
  clear(): void {
    this.run.peek()?.close()
    this.run.value = undefined
  }

  /** Says whether it started. */
  private async startWith(compiler: Compile, target: Target | undefined): Promise<boolean> {
    const { bench } = this
    const last = this.run.peek()
    const crowd = crowdAfter(last, target)
    const activity = bench.begin(RUN)
    last?.close()
    bench.report(RUN, [])
    if (target === undefined) {
      this.run.value = undefined
      bench.add(RUN, { kind: 'export', message: 'There is nothing here to run. Open a file whose name ends in .ts.' })
      activity.abort()
      return false
    }

    const { name } = bench.opened.student
    const delay = (): number => this.delay.peek()
    const plan = { files: bench.project.files(), target, compile: compiler, name, joins: this.joins(), crowd, delay }
    const run = new Run(
      plan,
      {
        failed: (problem) => bench.add(RUN, problem),
        shown(first) {
          first.focus()
          bench.markUnderWay()
        },
      },
      activity.signal,
    )
    this.run.value = run
    this.isStopped.value = false
    activity.signal.addEventListener('abort', () => (this.isStopped.value = true))
    bench.tab.value = 'Steps'
    await run.start()
    const phase = run.phase.peek()
    if (phase === 'failed' || phase === 'definitions') {
      bench.markUnderWay()
      activity.abort()
    }
    return phase !== 'failed'
  }

  private joins(): RunPlan['joins'] {
    const [game, room] = [this.classGame.peek(), this.classRoom.peek().trim()]
    if (game === '') return undefined
    return { game, room: room || undefined, password: this.bench.opened.student.password }
  }
}

/** Only the real compiler makes an endless loop a fault with its line. */
const hasLoop = (files: Files): boolean => [...textsIn(files).values()].some((text) => /\b(for|while)\s*\(/.test(text))

/** The same game starts again with as many players and bots as it had. */
function crowdAfter(last: Run | undefined, target: Target | undefined): RunPlan['crowd'] {
  if (last === undefined || last.plan.target.name !== target?.name) return { players: 2, bots: 0 }
  if (last.universe.peek() === undefined || last.phase.peek() !== 'running') return last.plan.crowd
  const bots = last.players.peek().filter(({ isBot }) => isBot).length
  return { players: Math.max(1, last.players.peek().length - bots), bots }
}
