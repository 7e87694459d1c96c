// What the server does for each call from one editor's page.
import { randomInt } from 'node:crypto'
import {
  type Answer,
  type CallName,
  type Given,
  ownerOf,
  type ProjectCalls,
  Refusal,
  type WorkNews,
} from '../../editor/project/calls.js'
import type { Visitor } from './open-projects.js'
import type { Work } from './work.js'

export type Handlers = { readonly [Name in CallName]: (given: Given<Name>) => Answer<Name> | Promise<Answer<Name>> }

/** The page at the other end of a visit. */
export interface Page {
  readonly address: string
  readonly news: WorkNews
  hangUp(): void
}

/** Answers the calls that are not about projects. `me` gives the student's id. */
export type OtherHandlers = (me: () => string, address: string) => Omit<Handlers, keyof ProjectCalls>

/** A page has one project open, and now and then another that it is sending. */
const MOST_OPEN = 8

/** Its calls must be made one at a time, and `leave` last. */
export function visit(
  { students, projects, guesses, attendance }: Work,
  page: Page,
  others: OtherHandlers,
): { readonly handlers: Handlers; readonly leave: () => Promise<unknown> } {
  const { address, news } = page
  let visitor: Visitor | undefined
  const opened = new Set<string>()

  function me(): Visitor {
    if (visitor === undefined) throw new Refusal('The server has not been told who is here.')
    return visitor
  }

  async function close(project: string): Promise<void> {
    if (opened.delete(project)) await projects.close(project, me())
  }

  const handlers: Handlers = {
    ...others(() => me().student, address),
    signIn: ({ code }) => guesses.judge(address, () => students.withCode(code)),
    async enter(identity) {
      if (visitor !== undefined && visitor.student !== identity.id) throw new Refusal('Somebody else is here.')
      const answer = await students.enter(identity)
      visitor ??= {
        id: randomInt(2 ** 32),
        student: identity.id,
        name: await students.nameOf(identity.id),
        news,
        hangUp: () => page.hangUp(),
      }
      attendance.add(identity.id, page)
      return answer
    },
    async open({ listing, vector }) {
      if (!opened.has(listing.id) && opened.size >= MOST_OPEN) throw new Refusal('Too many projects are open.')
      await students.admit(me().student, listing)
      opened.add(listing.id)
      const answer = await projects.open(listing.id, me(), vector)
      // Sharing may have ended while it loaded.
      await students.check(me().student, listing.id).catch(async (error: unknown) => {
        await close(listing.id)
        throw error
      })
      return answer
    },
    async save(given) {
      if (!(await projects.save(me(), given))) throw new Refusal('This project is not open.')
    },
    show: ({ project, cursor }) => projects.show(project, me(), cursor),
    close: ({ project }) => close(project),
    retitle: ({ project, title }) => students.edit(me().student, project, { title }),
    async remove({ project }) {
      const { student } = me()
      const isOwn = ownerOf(project) === student
      await close(project)
      await students.unlist(student, project)
      await projects.dismiss(project, isOwn ? {} : { only: student })
      if (isOwn) await projects.erase(project)
    },
    async share({ project, isShared }) {
      const listing = await students.share(me().student, project, isShared)
      if (!isShared) await projects.dismiss(project, { but: me().student })
      return listing
    },
    join: ({ invitation }) => students.join(me().student, invitation),
    versions: ({ project }) => students.check(me().student, project).then(() => projects.versions(project)),
    version: ({ project, at }) => students.check(me().student, project).then(() => projects.version(project, at)),
  }
  function leave(): Promise<unknown> {
    attendance.remove(visitor?.student ?? '', page)
    return Promise.all([...opened].map(close))
  }
  return { handlers, leave }
}
