// Notes on what was handed in and not marked.
import { posix } from 'node:path'
import { keyOf } from '../../../core/text/paths.js'
import { listed } from '../../../core/text/show.js'
import { textIfAny } from '../file-text.js'
import { type File } from '../files.js'
import { foldersWith, isMarking, type Submission } from '../submissions.js'
import type { Task } from '../tasks.js'
import type { Coursework } from './coursework.js'

/** The note that names some things with the reason, unless there are none. */
export const passedOver = (names: readonly string[], reason: string): readonly string[] =>
  names.length === 0 ? [] : [`${listed(names, 'and')} ${names.length === 1 ? 'was' : 'were'} passed over: ${reason}.`]

const stemOf = (path: string): string => keyOf(posix.parse(path).name)

/** Gives the test of whether the code among `files` imports a file or folder of some name. */
export function mentionsIn(files: readonly File[]): (name: string) => boolean {
  let stems: ReadonlySet<string> | undefined
  const named = (file: File): readonly string[] =>
    [...textIfAny(file).matchAll(/['"`]\.\.?\/([^'"`\n]+)/g)].flatMap(([, path = '']) => path.split('/').map(stemOf))
  const isCode = (file: File): boolean => /\.m?[jt]s$/i.test(file.path)
  return (name) =>
    /^(\.m?[jt]s|\.json|)$/i.test(posix.extname(name)) &&
    (stems ??= new Set(files.filter(isCode).flatMap(named))).has(stemOf(name))
}

/** Whether a file seems to be an exercise under another name: '1-paddle (1).ts', 'ada_1-paddle.ts' or '1-paddle.ts.txt'. */
export function isRenamed(path: string, course: Coursework): boolean {
  const name = keyOf(posix.basename(path))
  const isLike = course.tasks.some(({ file }) => !file.includes('/') && name.includes(stemOf(file)))
  return (
    isLike && !course.fileNames.has(name) && !/\.(test\.\w+|map|png|svg|jpe?g)$/.test(name) && !course.isGiven(path)
  )
}

/** Says what was marked of `tasks` wherever there was a choice, and which files only look like exercises. */
export function choicesIn(submission: Submission, tasks: readonly Task[], course: Coursework): readonly string[] {
  const { files } = submission
  const copies = tasks.flatMap((task) => {
    const [marked, ...others] = foldersWith(task, submission).map((folder) => `${folder || '.'}/${task.file}`)
    const twins = files.filter(({ path }) => [keyOf(path), `./${keyOf(path)}`].includes(keyOf(marked ?? '')))
    return [
      ...(others.length === 0 ? [] : [`${marked} was marked, and not ${listed(others, 'or')}.`]),
      ...(twins.length < 2 ? [] : [`${marked} is there ${twins.length} times, and only one was marked.`]),
    ]
  })
  const spread = [...new Set(tasks.map(({ lesson }) => lesson))].flatMap((lesson) => {
    const marked = tasks.flatMap((task) => (task.lesson === lesson ? foldersWith(task, submission).slice(0, 1) : []))
    const folders = [...new Set(marked)].map((folder) => `${folder || '.'}/`)
    if (folders.length < 2 || submission.id !== undefined) return []
    return [`${listed(folders, 'and')} were taken for one student's lesson ${lesson.number}.`]
  })
  // Many programs have a world.ts, so one in another folder is of note only when the exercise's own is missing.
  const missing = tasks.filter((task) => task.file.includes('/') && foldersWith(task, submission).length === 0)
  const isMisplaced = (path: string): boolean =>
    missing.some(({ file }) => stemOf(path).startsWith(stemOf(file))) && !course.isGiven(path)
  const isMentioned = mentionsIn(files)
  const renamed = files
    .map(({ path }) => path)
    .filter((path) => (isRenamed(path, course) || isMisplaced(path)) && !isMarking(path, files) && !isMentioned(path))
  return [...copies, ...spread, ...passedOver(renamed, 'an exercise is marked only under its own name')]
}
