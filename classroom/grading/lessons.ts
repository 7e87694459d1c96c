// A course is a folder of lessons, and a lesson is a folder named NN-name. There is no list: the folders are the list.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'
import { inOrder, keyOf } from '../../core/text/paths.js'
import { PlainError } from '../../core/text/plain-error.js'
import { listed, printable } from '../../core/text/show.js'
import { inPackage } from '../../compile/node/installation.js'
import { type File, filesIn, isFolder } from './files.js'

export interface Lesson {
  /** The name of its folder: '02-ticks'. */
  readonly name: string
  readonly number: number
  readonly title: string
  readonly folder: string
}

export const BUNDLED_COURSE: string = inPackage('lessons')

export const LESSON_NAME = /^\d+-./

/** The lessons in a course's folder, in order; or the one lesson, if the folder is a lesson's own. */
export function lessonsIn(course: string = BUNDLED_COURSE): readonly Lesson[] {
  const folder = resolve(course)
  if (!isFolder(folder)) throw new PlainError(`There is no folder named ${printable(course)}.`)
  if (hasChecks(folder)) return [lessonAt(folder)]
  const names = readdirSync(folder).filter((name) => LESSON_NAME.test(name) && hasChecks(join(folder, name)))
  if (names.length > 0) return names.toSorted(inOrder).map((name) => lessonAt(join(folder, name)))
  throw new PlainError(
    `${printable(course)} has no lessons: a lesson is a folder such as 01-images, with checks in it.`,
  )
}

export const hasChecks = (folder: string): boolean => exerciseNames(folder).length > 0

/** The names of a lesson's exercises, which are those of its files of checks: '1-flag'. */
export function exerciseNames(folder: string, part: 'checks' | 'hidden' = 'checks'): readonly string[] {
  const names = isFolder(join(folder, part)) ? readdirSync(join(folder, part)) : []
  return names.flatMap((name) => /^(\d+-[^.]+)\.ts$/.exec(name)?.[1] ?? []).toSorted(inOrder)
}

export function lessonAt(folder: string): Lesson {
  const name = basename(folder)
  const heading = /^# +(?:\d+\. *)?(.+)/m.exec(lessonText(folder))?.[1]
  return { name, number: Number.parseInt(name) || 1, title: heading?.trim() ?? name, folder }
}

/** The Markdown of a lesson, or of a course's introduction. */
export function lessonText(folder: string): string {
  const file = join(folder, 'README.md')
  return existsSync(file) ? readFileSync(file, 'utf8').replace(/^\uFEFF/, '') : ''
}

/** The lessons that someone named, each by its number, its folder's name, or that name without the number. */
export function chooseLessons(lessons: readonly Lesson[], named: readonly string[]): readonly Lesson[] {
  const isNamed = ({ name, number }: Lesson, typed: string): boolean =>
    Number(typed) === number || [name, name.replace(/^\d+-/, '')].map(keyOf).includes(keyOf(basename(typed)))
  const isKnown = (typed: string): boolean => lessons.some((lesson) => isNamed(lesson, typed))
  // PowerShell turns 3,4 into "3 4", but a lesson's own name may have a space in it.
  const wanted = named.flatMap((typed) => (isKnown(typed) ? typed : typed.split(/\s+/)))
  const unknown = wanted.find((typed) => !isKnown(typed))
  if (unknown === undefined) return lessons.filter((lesson) => wanted.some((typed) => isNamed(lesson, typed)))
  const names = lessons.map(({ name }) => name)
  throw new PlainError(`There is no lesson ${printable(unknown)}. The course has ${listed(names, 'and')}.`)
}

/** The text, the pictures, the starters and whatever else is given: all of a lesson but its marking and answers. */
export const givenFiles = (lesson: Lesson): readonly File[] =>
  filesIn(lesson.folder).filter(({ path }) => !/^(checks|hidden|solutions)\//i.test(path))
