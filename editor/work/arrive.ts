// Opens what the page's address asks for.
import type { EditorSettings, LessonTemplate, Starter } from '../settings.js'
import type { Desk } from './desk.js'

/** With nothing asked for, that is the project which was open last, or for a new student the first starter. */
export function openAsked(
  desk: Desk,
  query: URLSearchParams,
  { starters }: EditorSettings,
  lessons: readonly LessonTemplate[],
): Promise<void> {
  if (query.has('claimed'))
    desk.notice.value = `You are signed in as ${desk.account.identity.name}, and all your work is under Projects. Claiming it hands nothing in.`
  const invitation = query.get('join')
  if (invitation !== null) return desk.join(invitation)

  const lesson = lessons.find(({ name }) => name === query.get('lesson'))
  if (lesson !== undefined) return desk.openLesson(lesson)
  const starter = starters.find(({ id }) => id === query.get('starter'))
  if (starter !== undefined) return desk.start(starter)
  const asked = desk.account.find(query.get('project') ?? '')
  if (asked !== undefined) return desk.open(asked)

  const missing = ['lesson', 'starter', 'project'].find((key) => query.has(key))
  if (missing === 'project') desk.notice.value = 'The address was that of a project which is not among yours.'
  else if (missing !== undefined) desk.notice.value = `This server has no ${missing} named ${query.get(missing)}.`
  const [last] = desk.account.listings.peek()
  return last === undefined ? desk.start(starters[0] as Starter) : desk.open(last)
}
