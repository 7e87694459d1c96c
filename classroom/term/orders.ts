// What the buttons of the console's class page do.
import { createHash } from 'node:crypto'
import * as t from 'io-ts'
import { PlainError } from '../../core/text/plain-error.js'
import { show } from '../../core/text/show.js'

import type { Gallery } from '../published/gallery.js'
import type { ClassOrder, Visit } from './api.js'
import { fileIn } from './progress.js'
import { readList } from './read-list.js'
import type { Term } from './term.js'
import { claim, erase, studentWith } from './whole-student.js'

export const StudentId = t.refinement(t.string, (id) => /^[\da-f]{16}$/.test(id))
const ProjectId = t.refinement(t.string, (id) => /^[\da-f]{16}-[\da-f]{16}$/.test(id))

export const SentOrder: t.Type<ClassOrder> = t.union([
  t.type({ action: t.literal('import'), name: t.string, base64: t.string }),
  t.type({ action: t.keyof({ 'new-code': null, delete: null, helped: null }), student: StudentId }),
  t.type({ action: t.literal('claim'), student: StudentId, to: StudentId }),
  t.type({ action: t.literal('visit'), project: ProjectId }),
  t.type({ action: t.literal('due'), lesson: t.string, at: t.union([t.number, t.null]) }),
  t.type({
    action: t.literal('standing'),
    game: t.string,
    standing: t.keyof({ listed: null, waiting: null, hidden: null }),
  }),
  t.type({ action: t.literal('remove-game'), game: t.string }),
  t.type({ action: t.literal('approval'), isNeeded: t.boolean }),
])

export function galleryOf({ gallery }: Term): Gallery {
  if (gallery === undefined) throw new PlainError('This server does not publish games.')
  return gallery
}

export function lessonNamed({ lessons }: Term, name: string | undefined): string {
  if (name !== undefined && lessons.some((lesson) => lesson.name === name)) return name
  throw new PlainError(`This server has no lesson ${show(name)}.`)
}

export interface Secrets {
  /** The console's. The instructor's way into the editor comes from it, and so changes with it. */
  readonly key: string
  readonly password: string | undefined
}

export async function carryOut(term: Term, order: ClassOrder, { key, password }: Secrets): Promise<unknown> {
  const { students, list, progress, handIns, attendance } = term
  switch (order.action) {
    case 'import':
      return list.import(readList(Buffer.from(order.base64, 'base64'), order.name.slice(0, 200)))
    case 'new-code':
      await students.replaceCode((await studentWith(term, order.student)).id)
      return attendance.putOut(order.student)
    case 'delete':
      return erase(term, order.student)
    case 'claim':
      return claim(term, order.student, order.to).then(() => ({}))
    case 'helped':
      return progress.change(order.student, (known) => known && { ...known, help: undefined })
    case 'visit':
      return {
        identity: await students.letInstructorIn(instructorSecret(key), order.project),
        password,
        file: [...progress.all().values()].map((each) => fileIn(each, order.project)).find(Boolean),
      } satisfies Visit
    case 'due':
      return handIns.setDue(lessonNamed(term, order.lesson), order.at ?? undefined)
    case 'standing':
      return galleryOf(term).amend(order.game, { standing: order.standing })
    case 'remove-game':
      return galleryOf(term).remove(order.game)
    case 'approval':
      return galleryOf(term).catalogue.requireApproval(order.isNeeded)
  }
}

export const instructorSecret = (key: string): string =>
  createHash('sha256').update(`instructor ${key}`).digest('hex').slice(0, 32)
