// What the editor fetches of a lesson. Nothing in solutions/ or hidden/ is ever read for it.
import { join } from 'node:path'
import { Hono } from 'hono'
import { isTextName } from '../../editor/project/document.js'
import * as Editor from '../../editor/settings.js'
import { textIfAny, textOf } from '../grading/file-text.js'
import { below, type File, filesIn } from '../grading/files.js'
import { exerciseNames, givenFiles, type Lesson, lessonsIn, lessonText } from '../grading/lessons.js'
import type { Env, Routes } from '../site/app.js'
import { json, send } from '../site/asset.js'
import { needing } from '../site/class-password.js'
import { rendered } from './markdown.js'

const HOME = `${Editor.EDITOR_PATH}/lessons/:lesson`

export const listingOf = ({ name, number, title, folder }: Lesson): Editor.LessonListing => ({
  name,
  title: `${number}. ${title}`,
  exercises: exerciseNames(folder),
})

/** A lesson is read anew each time, so an instructor can mend one while the class is on. */
export const editorLessonRoutes = (course: string | undefined, password: string | undefined): Routes =>
  new Hono<Env>().get(`${HOME}/:part{content|extras}`, needing(password), (c) => {
    const lesson = lessonsIn(course).find(({ name }) => name === c.req.param('lesson'))
    if (lesson === undefined) return c.notFound()
    if (c.req.param('part') === 'content') return send(c, json(contentOf(lesson)))
    // The bundled lessons' checks are in every copy of teachpack.
    return send(c, json(sent([...partsOf(lesson).reading, ...(course === undefined ? [] : checksOf(lesson))])))
  })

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
