// The board: each student against the exercises of one lesson. It reads only what is in memory.
import { inOrder } from '../../core/text/paths.js'
import type { LessonListing } from '../../editor/settings.js'
import type { Board, BoardRow } from './api.js'
import { currentOf, SITTING } from './progress.js'
import type { Term } from './term.js'

const MOST_FAILING = 3

/** With no lesson named, it is the one that most students are at. */
export function boardOf(term: Term, named: string | undefined, now: number, present: ReadonlySet<string>): Board {
  const { lessons, list, progress, handIns } = term
  const lesson = lessons.find(({ name }) => name === named) ?? busiest(term, now)
  const students = new Set([...list.all().keys(), ...progress.all().keys()])
  const bare =
    lesson === undefined ? [] : [...students].map((student) => rowOf(term, student, lesson, now, present.has(student)))
  const names = bare.map(({ name }) => name)
  const isShared = (name: string): boolean => names.indexOf(name) !== names.lastIndexOf(name)
  const rows = bare.map((row) => (isShared(row.name) ? { ...row, id: list.get(row.student)?.ids[0] } : row))
  const help = [...progress.all()].flatMap(([student, { name, help }]) => (help ? { ...help, student, name } : []))
  return {
    now,
    lessons,
    lesson: lesson?.name ?? '',
    due: handIns.dueOf(lesson?.name ?? ''),
    help: help.toSorted((one, other) => one.at - other.at),
    rows: rows.filter((row) => !row.isGuest || row.project).toSorted((one, other) => inOrder(one.name, other.name)),
    failing: failingIn(term, lesson?.name ?? ''),
  }
}

function rowOf(
  term: Term,
  student: string,
  { name: lesson, exercises }: LessonListing,
  now: number,
  isHere: boolean,
): BoardRow {
  const { list, progress, handIns } = term
  const known = progress.get(student)?.lessons[lesson]
  const current = known && currentOf(known)
  const isLatest = Object.values(progress.get(student)?.lessons ?? {}).every(({ at }) => at <= (known?.at ?? 0))
  const isAtWork = known !== undefined && isHere && isLatest && now - known.at < SITTING
  const at = exercises.findIndex((name) =>
    current ? name === current.exercise : known?.scores.length === 0 && known.file?.startsWith(name),
  )
  return {
    student,
    isHere,
    isGuest: list.isGuest(student),
    project: known?.project,
    error: known?.error,
    name: (list.get(student) ?? progress.get(student))?.name ?? '',
    scores: exercises.map((name) => {
      const score = known?.scores.find(({ exercise }) => exercise === name)
      return score === undefined ? null : [score.points, score.most]
    }),
    current: at === -1 ? undefined : at,
    failing: current?.failing[0],
    stuckSince: isAtWork && (current !== undefined || known.scores.length === 0) ? known.since : undefined,
    handIn: handIns.of(student, lesson)[0],
  }
}

/** An exercise that a student has not reached fails too, and does not count. */
function failingIn({ progress }: Term, lesson: string): Board['failing'] {
  const counts = new Map<string, Board['failing'][number]>()
  for (const { lessons } of progress.all().values()) {
    const known = lessons[lesson]
    const { exercise = '', failing = [] } = (known && currentOf(known)) ?? {}
    for (const check of new Set(failing)) {
      const key = `${exercise} ${check}`
      counts.set(key, { exercise, check, students: (counts.get(key)?.students ?? 0) + 1 })
    }
  }
  return [...counts.values()].toSorted((one, other) => other.students - one.students).slice(0, MOST_FAILING)
}

function busiest({ lessons, progress }: Term, now: number): LessonListing | undefined {
  const weightOf = ({ name }: LessonListing): number =>
    [...progress.all().values()].reduce(
      (total, each) => total + SITTING / (SITTING + now - (each.lessons[name]?.at ?? -Infinity)),
      0,
    )
  return lessons.map((lesson) => ({ lesson, weight: weightOf(lesson) })).toSorted((a, b) => b.weight - a.weight)[0]
    ?.lesson
}
