// How far each student has got, as their browser tells it. It is for the board, and never a mark. See docs/formats.md.
import type { LessonReport, Score } from '../../editor/project/lesson-work.js'
import { pointsIn } from '../../testing/marking/mark.js'

export interface LessonProgress {
  readonly project: string
  readonly scores: readonly Score[]
  readonly file?: string
  /** The error that is under the code now. */
  readonly error?: string
  /** The most points so far, when they last rose or this sitting began, and when the browser was last heard. */
  readonly best: number
  readonly since: number
  readonly at: number
}

export interface Progress {
  readonly name: string
  readonly lessons: Readonly<Record<string, LessonProgress>>
  readonly help?: { readonly at: number; readonly project: string; readonly title: string; readonly file?: string }
}

/** After so many milliseconds of silence, a student has begun another sitting. */
export const SITTING = 45 * 60_000

export function afterReport(known: LessonProgress | undefined, report: LessonReport, now: number): LessonProgress {
  const { project, file, error, scores = known?.scores ?? [] } = report
  const best = Math.max(known?.best ?? 0, pointsIn(scores))
  const goesOn = known !== undefined && best === known.best && now - known.at < SITTING
  return { project, scores, file, error, best, since: goesOn ? known.since : now, at: now }
}

/** A student's progress with a guest's added. Of a lesson that both have begun, the further counts. */
export function joined(
  own: Progress | undefined,
  guest: Progress | undefined,
  name: string,
  moved: (project: string) => string,
): Progress {
  const further = Object.entries(guest?.lessons ?? {})
    .filter(([lesson, { best }]) => best >= (own?.lessons[lesson]?.best ?? 0))
    .map(([lesson, each]) => [lesson, { ...each, project: moved(each.project) }] as const)
  const help = guest?.help === undefined ? own?.help : { ...guest.help, project: moved(guest.help.project) }
  return { name, lessons: { ...own?.lessons, ...Object.fromEntries(further) }, help }
}

/** The file that a student was last at in a project. */
export const fileIn = ({ lessons, help }: Progress, project: string): string | undefined =>
  [...Object.values(lessons), help].find((each) => each?.project === project)?.file

export const mostIn = (scores: readonly Score[]): number => scores.reduce((total, { most }) => total + most, 0)

/** The exercise that a student is at: the one that is showing, or else the first, of those that lack points. */
export function currentOf({ scores, file }: LessonProgress): Score | undefined {
  const open = scores.filter(({ points, most }) => points < most)
  return open.find((score) => score.file === file) ?? open[0]
}
