// What all parts of the editor share while a project is open.
import { computed, type ReadonlySignal, signal } from '@preact/signals'
import { describeProblem, type Problem } from '../../compile/problem.js'
import type { Place } from '../../core/program/place.js'
import { messageOf } from '../../core/text/show.js'
import type { LessonReport } from '../project/lesson-work.js'
import type { Project } from '../project/project.js'
import { recallShowing, rememberShowing } from '../project/showing.js'
import type { EditorSettings } from '../settings.js'

/** Who is at the editor. */
export interface Student {
  readonly name: string
  /** The class password, if there is one. No worker is ever given it. */
  readonly password?: string
}

/** A project that has been opened, with what is known of it besides its files. */
export interface Opened {
  readonly id: string
  readonly project: Project
  readonly student: Student
  readonly title: ReadonlySignal<string>
  /** The name of its lesson's folder, if it is a lesson. */
  readonly lesson?: string
  /** Keeps the project as it now is among its earlier versions. */
  keepVersion(): void
  /** Hears which file is showing. */
  show(path: string | undefined): void
  /** Tells the instructor's board. */
  report(report: Omit<LessonReport, 'project'>): Promise<void>
}

const MOST_PROBLEMS = 20
/** The first picture has this long to reach the screen before anything more is fetched. */
const BREATH_MS = 200

export class Workbench {
  readonly project: Project
  private readonly chosenFile = signal<string | undefined>(undefined)
  /** The file that is showing. There is none only in a project with no files. */
  readonly openFile: ReadonlySignal<string | undefined>
  /** Where the keyboard is to go in the code: to a place, or back to where it was. */
  readonly caretWanted = signal<{ readonly place?: Place } | undefined>(undefined)
  /** The name of the tab that is showing under the picture. */
  readonly tab = signal('Steps')
  /** What a screen reader is to say next. */
  readonly news = signal('')
  /** What is wrong, by who found it. Each is listed under the code, and marks its line. */
  readonly problems = signal<ReadonlyMap<string, readonly Problem[]>>(new Map())
  /** Two may find the same mistake, and once is enough. */
  readonly allProblems: ReadonlySignal<readonly Problem[]> = computed(() => [
    ...new Map([...this.problems.value.values()].flat().map((each) => [describeProblem(each), each])).values(),
  ])
  private readonly activities = signal<ReadonlyMap<string, AbortController>>(new Map())
  private readonly begunAt = new Map<string, number>()
  /** Whether Stop has anything to stop. */
  readonly isBusy: ReadonlySignal<boolean> = computed(() => this.activities.value.size > 0)
  /** Settles at the first picture, or a little after the first edit. Whatever is large is fetched only then. */
  readonly underWay: Promise<void>
  markUnderWay: () => void = () => {}
  /** Aborts when the project is closed. */
  readonly closed: AbortSignal

  constructor(
    readonly opened: Opened,
    readonly settings: EditorSettings,
    closed: AbortSignal,
  ) {
    this.project = opened.project
    this.closed = closed
    this.chosenFile.value = recallShowing(opened.id)
    this.openFile = computed(() => {
      const paths = this.project.paths.value
      return (
        [this.chosenFile.value, 'world.ts', 'demo.ts', 'demo/world.ts'].find((path) => paths.includes(path ?? '')) ??
        paths[0]
      )
    })
    this.underWay = new Promise((resolve) => (this.markUnderWay = () => void setTimeout(resolve, BREATH_MS)))
    closed.addEventListener('abort', () => this.stop())
    closed.addEventListener(
      'abort',
      this.openFile.subscribe((path) => opened.show(path)),
    )
  }

  open(path: string): void {
    this.chosenFile.value = path
    rememberShowing(this.opened.id, path)
  }

  /** Puts the keyboard in the code, at `place` if there is one. */
  reveal(place?: Place): void {
    if (place !== undefined) this.open(place.file)
    this.caretWanted.value = { place }
  }

  /** Replaces what `source` has found. */
  report(source: string, problems: readonly Problem[]): void {
    this.problems.value = new Map(this.problems.peek()).set(source, problems)
  }

  /** Adds to what `source` has found. Worlds side by side often have the same fault, and once is enough. */
  add(source: string, problem: Problem): void {
    const known = this.problems.peek().get(source) ?? []
    const words = describeProblem(problem)
    if (known.length >= MOST_PROBLEMS || known.some((each) => describeProblem(each) === words)) return
    this.report(source, [...known, problem])
    this.news.value = words
  }

  /** Whether the project has changed since something of this `kind` last began. */
  isOutOfDate(kind: string): boolean {
    return (this.begunAt.get(kind) ?? this.project.version.value) !== this.project.version.value
  }

  /** Begins something that Stop ends, in place of the last of its `kind`. Abort it when it is done. */
  begin(kind: string): AbortController {
    this.activities.peek().get(kind)?.abort()
    const activity = new AbortController()
    this.begunAt.set(kind, this.project.version.peek())
    this.activities.value = new Map(this.activities.peek()).set(kind, activity)
    activity.signal.addEventListener('abort', () => {
      this.activities.value = new Map([...this.activities.peek()].filter(([, other]) => other !== activity))
    })
    return activity
  }

  /** Begins work that ends in a verdict, which is also the news. If Stop comes first, `ifStopped` gives it. */
  verdictOn(
    kind: string,
    work: (stopped: AbortSignal) => Promise<string>,
    ifStopped: () => string,
  ): ReadonlySignal<string | undefined> {
    const verdict = signal<string | undefined>(undefined)
    const activity = this.begin(kind)
    activity.signal.addEventListener('abort', () => (verdict.value ??= ifStopped()))
    void work(activity.signal)
      .catch(messageOf)
      .then((words) => {
        if (activity.signal.aborted) return
        this.news.value = verdict.value = words
        activity.abort()
      })
    return verdict
  }

  stop(): void {
    for (const activity of this.activities.peek().values()) activity.abort()
  }
}
