// A project as a zip of a plain folder.
import { writeFile } from '#image-platform'
import { strToU8, zipSync } from 'fflate'
import type { Files, LessonTemplate } from '../settings.js'

/** 'My Game!' is 'my-game'. */
export const fileNameFor = (title: string): string =>
  title
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu)
    ?.join('-') || 'project'

/** A lesson's folder has the lesson's name, since that is how `test` and `grade` know it. */
export async function downloadProject(title: string, own: Files, lesson: LessonTemplate | undefined): Promise<void> {
  const folder = lesson?.name ?? fileNameFor(title)
  // With no server the student's own files matter most.
  const extras = (await lesson?.extras().catch(() => undefined)) ?? []
  const files = [...extras, ...own].map(
    ([path, content]) => [`${folder}/${path}`, typeof content === 'string' ? strToU8(content) : content] as const,
  )
  writeFile(`${folder}.zip`, zipSync(Object.fromEntries(files)))
}
