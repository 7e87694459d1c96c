// What the editor fetches of a lesson. Nothing in solutions/ or hidden/ is ever read for it.
import { statSync } from 'node:fs'
import { join } from 'node:path'
import { Hono } from 'hono'
import { isTextName } from '../../editor/project/document.js'
import * as Editor from '../../editor/settings.js'
import { textIfAny, textOf } from '../grading/file-text.js'
import { below, type File, filesIn } from '../grading/files.js'
import { exerciseNames, givenFiles, type Lesson, lessonsIn, lessonText } from '../grading/lessons.js'
import type { Env, Routes } from '../site/app.js'
import { type Asset, json, send } from '../site/asset.js'
import { needing } from '../site/class-password.js'
import { rendered } from './markdown.js'

const HOME = `${Editor.EDITOR_PATH}/lessons/:lesson`

export const listingOf = ({ name, number, title, folder }: Lesson): Editor.LessonListing => ({
  name,
  title: `${number}. ${title}`,
  exercises: exerciseNames(folder),
})

/** A lesson is read anew when its files have changed, so an instructor can mend one while the class is on. */
export function editorLessonRoutes(course: string | undefined, password: string | undefined): Routes {
  const made = new Map<string, { readonly stamp: string; readonly answer: Asset }>()
  // The bundled lessons' checks are in every copy of teachpack.
  const extrasOf = (lesson: Lesson): Editor.SentFiles =>
    sent([...partsOf(lesson).reading, ...(course === undefined ? [] : checksOf(lesson))])

  return new Hono<Env>().get(`${HOME}/:part{content|extras}`, needing(password), (c) => {
    const lesson = lessonsIn(course).find(({ name }) => name === c.req.param('lesson'))
    if (lesson === undefined) return c.notFound()
    const part = c.req.param('part')
    const [key, stamp] = [`${lesson.name}/${part}`, stampOf(lesson)]
    const known = made.get(key)
    const answer = known?.stamp === stamp ? known.answer : json((part === 'content' ? contentOf : extrasOf)(lesson))
    made.set(key, { stamp, answer })
    return send(c, answer)
  })
}

/** A text that changes whenever a file that the editor is sent does. */
const stampOf = (lesson: Lesson): string =>
  [...givenFiles(lesson), ...checksOf(lesson)]
    .map(({ path }) => `${path} ${statSync(join(lesson.folder, path)).ctimeMs}`)
    .join('\n')

const contentOf = (lesson: Lesson): Editor.LessonContent => ({
  number: lesson.number,
  markup: rendered(lessonText(lesson.folder), `${Editor.LESSONS_PATH}/${lesson.name}`).markup,
  exercises: exerciseNames(lesson.folder),
  files: sent(partsOf(lesson).work),
  checks: sent(checksOf(lesson)),
})

const checksOf = ({ folder }: Lesson): readonly File[] => below('checks', filesIn(join(folder, 'checks')))

/** The text, and the pictures that only it uses, are for reading. The rest is the student's to work on. */
function partsOf(lesson: Lesson): { readonly reading: readonly File[]; readonly work: readonly File[] } {
  const given = givenFiles(lesson)
  const code = given
    .filter(({ path }) => isTextName(path) && !/\.(md|svg)$/i.test(path))
    .map(textIfAny)
    .join()
  const isForReading = ({ path }: File): boolean =>
    path === 'README.md' || (path.startsWith('pictures/') && !code.includes(path.replace(/.*\//, '')))
  return { reading: given.filter(isForReading), work: given.filter((file) => !isForReading(file)) }
}

const sent = (files: readonly File[]): Editor.SentFiles =>
  Object.fromEntries(
    files.map((file) => [
      file.path,
      isTextName(file.path) && !/\.svg$/i.test(file.path)
        ? textOf(file)
        : { bytes: Buffer.from(file.read()).toString('base64') },
    ]),
  )
