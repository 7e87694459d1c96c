// Fetches lessons.
import { PlainError } from '../../core/text/plain-error.js'
import { EDITOR_PATH, type EditorSettings, type LessonContent, type LessonTemplate } from '../settings.js'
import { headersWith, type SentFiles } from '../settings.js'
import { filesFrom } from '../project/sent-files.js'

/** The latest that arrived of each. It stands in while the server is out of reach. */
const latest = new Map<string, unknown>()

async function fetchPart(lesson: string, part: 'content' | 'extras', password: string | undefined): Promise<unknown> {
  const address = `${EDITOR_PATH}/lessons/${encodeURIComponent(lesson)}/${part}`
  const headers = headersWith(password)
  const signal = latest.has(address) ? AbortSignal.timeout(2000) : undefined
  const response = await fetch(address, { headers, signal }).catch(() => undefined)
  if (response?.ok === true) latest.set(address, await response.json())
  if (latest.has(address)) return latest.get(address)
  if (response?.status === 404) throw new PlainError(`This server does not offer the lesson ${lesson}.`)
  const why = response !== undefined && response.status < 500 ? await response.text() : 'The server is out of reach.'
  throw new PlainError(`The lesson could not be fetched. ${why}`)
}

export const fetchLesson = (name: string, password: string | undefined): Promise<LessonContent> =>
  fetchPart(name, 'content', password) as Promise<LessonContent>

export const lessonTemplates = ({ lessons }: EditorSettings, password: string | undefined): readonly LessonTemplate[] =>
  lessons.map((lesson) => ({
    ...lesson,
    files: async () => filesFrom((await fetchLesson(lesson.name, password)).files),
    extras: async () => filesFrom((await fetchPart(lesson.name, 'extras', password)) as SentFiles),
  }))
