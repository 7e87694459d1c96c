// Who the students are, and which projects each may open.
import { randomInt } from 'node:crypto'
import { makeSecret } from '../../core/text/names.js'
import { PlainError } from '../../core/text/plain-error.js'
import { counted } from '../../core/text/show.js'
import { type Answer, type Identity, type Listing, ownerOf, Refusal } from '../../editor/project/calls.js'
import { INSTRUCTOR } from '../../editor/project/lesson-work.js'
import { CODE_LETTERS } from '../../universe/room/codes.js'
import { sameSecret } from '../../universe/room/secrets.js'
import type { Records } from '../store/records.js'
import { Table } from '../store/table.js'
import { checkRoomIn, OverLimit, type WorkLimits } from './limits.js'

export interface Student extends Identity {
  /** The personal code, without its hyphens. */
  readonly code: string
  readonly projects: readonly Listing[]
  /** Projects that were deleted, so that a device which still has one does not bring it back. */
  readonly gone: readonly string[]
}

/** There are 2 * 10^15 codes of this length. */
const CODE_LENGTH = 12
const MOST_GONE = 1000
const MOST_VISITED = 10
const NO_CODE = 'NONE'
/** What a new student or a new project is taken to need. */
const NEW_BYTES = 4096

const freshCode = (): string =>
  Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('')

export const inGroups = (code: string): string => code.replace(/.{4}(?=.)/g, '$&-')

function raise(error: Error): never {
  throw error
}

const isGone = (): Refusal => new Refusal('This project has been deleted, or is no longer shared with you.', 'gone')
const isUnknown = (): Refusal =>
  new Refusal(
    'This browser has been signed out. Reload the page, and sign in with your code. Your instructor may have a new one for you.',
    'signed-out',
  )

const listingIn = (student: Student | undefined, project: string): Listing | undefined =>
  student?.projects.find(({ id }) => id === project)

export class Students {
  private readonly students: Table<Student>
  private readonly codes: Table<{ readonly student: string }>

  constructor(
    private readonly records: Records,
    private readonly limits: WorkLimits,
  ) {
    this.students = new Table(records, 'students', 1)
    this.codes = new Table(records, 'codes', 1)
  }

  /** A student whom the server has not met is given a code. */
  async enter(identity: Identity): Promise<Answer<'enter'>> {
    const known = await this.students.get(identity.id)
    const student = known ?? (identity.id === INSTRUCTOR ? raise(isUnknown()) : await this.enrol(identity))
    if (!sameSecret(identity.secret, student.secret)) throw isUnknown()
    const { code, projects, gone } = student
    return { code: inGroups(code), projects, gone, projectMegabytes: this.limits.projectMegabytes }
  }

  /** Undefined too for a student who has been deleted. */
  async get(id: string): Promise<Student | undefined> {
    const student = await this.students.get(id)
    return student?.code === '' ? undefined : student
  }

  async all(onTrouble: (error: unknown) => void): Promise<readonly Student[]> {
    return [...(await this.students.all(onTrouble)).values()].filter(({ id, code }) => code !== '' && id !== INSTRUCTOR)
  }

  async nameOf(id: string): Promise<string> {
    return ((await this.get(id)) ?? raise(isUnknown())).name
  }

  /** A student whom no browser knows yet. Their code is the only way in. */
  create(name: string): Promise<Student> {
    return this.enrol({ id: makeSecret().slice(0, 16), secret: makeSecret(), name })
  }

  /** The old code, and every browser that it has signed in, open the student's work no more. */
  async replaceCode(id: string): Promise<Student> {
    const old = (await this.get(id)) ?? raise(isUnknown())
    const code = await this.takeCode(id)
    const student = await this.change(id, (known) => ({ ...known, code, secret: makeSecret() }))
    await this.codes.remove(old.code)
    return student
  }

  /** Only the id stays, so that a browser which still has the work does not send it back. */
  async erase({ id, code }: Student): Promise<void> {
    await this.change(id, () => ({ id, secret: makeSecret(), name: '', code: '', projects: [], gone: [] }))
    await this.codes.remove(code)
  }

  /** Gives a student these projects, whatever the limit. */
  async adopt(id: string, listings: readonly Listing[]): Promise<void> {
    await this.change(id, (student) => ({
      ...student,
      projects: [...student.projects.filter((each) => !listings.some((other) => other.id === each.id)), ...listings],
    }))
  }

  /** A tab that was let in under another key of the console is the instructor no more. */
  async keepInstructorOnly(secret: string): Promise<void> {
    await this.students.change(INSTRUCTOR, (known) => (known && known.secret !== secret ? { ...known, secret } : known))
  }

  /** Takes a student's projects off the instructor's list. */
  async forgetVisits(id: string): Promise<void> {
    for (const listing of (await this.students.get(INSTRUCTOR))?.projects ?? [])
      if (ownerOf(listing.id) === id) await this.unlist(INSTRUCTOR, listing.id)
  }

  /** Lets the instructor into a project. `secret` is theirs from now on. They have no code, and keep a few projects. */
  async letInstructorIn(secret: string, project: string): Promise<Identity> {
    const owner = await this.get(ownerOf(project))
    const { title, lesson } = listingIn(owner, project) ?? raise(new PlainError('That project has been deleted.'))
    const visited = { id: project, title, lesson, owner: owner?.name, opened: Date.now() }
    const identity = { id: INSTRUCTOR, secret, name: 'Instructor' }
    await this.students.change(INSTRUCTOR, (known) => {
      const others = known?.projects.filter(({ id }) => id !== project) ?? []
      const own = others.filter(({ id }) => ownerOf(id) === INSTRUCTOR)
      const lately = others.filter((each) => !own.includes(each)).slice(-MOST_VISITED)
      const gone = [
        ...(known?.gone ?? []),
        ...others.filter((each) => ![...own, ...lately].includes(each)).map(({ id }) => id),
      ]
      const projects = [...own, ...lately, visited]
      return { ...identity, code: NO_CODE, projects, gone: gone.filter((id) => id !== project).slice(-MOST_GONE) }
    })
    return identity
  }

  /** A code may be typed in either case, and with any spaces or hyphens. */
  async withCode(typed: string): Promise<Identity | undefined> {
    const code = typed
      .normalize('NFKC')
      .toUpperCase()
      .replace(/[^A-Z\d]/g, '')
    const holder = code.length === CODE_LENGTH ? await this.codes.get(code) : undefined
    const student = holder && (await this.students.get(holder.student))
    return student?.code === code ? { id: student.id, secret: student.secret, name: student.name } : undefined
  }

  /** Refuses unless the student may open this project. One of their own that is new is listed. */
  async admit(id: string, { id: project, title, lesson }: Listing): Promise<void> {
    const student = await this.students.get(id)
    if (listingIn(student, project) === undefined) {
      if (ownerOf(project) !== id || student?.gone.includes(project)) throw isGone()
      await this.list(id, { id: project, title, lesson, opened: Date.now() })
    } else {
      await this.check(id, project)
      // A full disk keeps nobody from reading their work.
      await this.edit(id, project, { opened: Date.now() }).catch(() => {})
    }
  }

  /** Gives the listing of a project that the student may open, and refuses any other. */
  async check(id: string, project: string): Promise<Listing> {
    const listing = listingIn(await this.students.get(id), project) ?? raise(isGone())
    if (ownerOf(project) === id) return listing
    const allowed =
      id === INSTRUCTOR
        ? listingIn(await this.students.get(ownerOf(project)), project)
        : await this.sharedBy(listing.invitation ?? '')
    return allowed === undefined ? raise(isGone()) : listing
  }

  async edit(id: string, project: string, changes: Partial<Listing>): Promise<Listing> {
    const edited = await this.change(id, (student) => {
      if (listingIn(student, project) === undefined) throw isGone()
      return {
        ...student,
        projects: student.projects.map((each) => (each.id === project ? { ...each, ...changes } : each)),
      }
    })
    return listingIn(edited, project) as Listing
  }

  /** Sharing anew makes a new invitation, so the old one lets nobody in. */
  async share(id: string, project: string, isShared: boolean): Promise<Listing> {
    if (ownerOf(project) !== id) throw new Refusal('Only the student who made a project can share it.')
    const known = listingIn(await this.students.get(id), project)?.invitation
    return this.edit(id, project, { invitation: isShared ? (known ?? `${project}-${makeSecret()}`) : undefined })
  }

  async join(id: string, invitation: string): Promise<Listing> {
    const shared = await this.sharedBy(invitation)
    if (shared === undefined)
      throw new Refusal('This link opens no project. It may no longer be shared: ask for a new one.')
    const { owner, listing } = shared
    return owner.id === id ? listing : this.list(id, { ...listing, owner: owner.name, opened: Date.now() })
  }

  async unlist(id: string, project: string): Promise<void> {
    await this.change(id, (student) => ({
      ...student,
      projects: student.projects.filter((each) => each.id !== project),
      gone: [...student.gone.filter((each) => each !== project), project].slice(-MOST_GONE),
    }))
  }

  private async sharedBy(invitation: string): Promise<{ owner: Student; listing: Listing } | undefined> {
    const [, project] = /^(\w+-\w+)-\w+$/.exec(invitation) ?? []
    const owner = project === undefined ? undefined : await this.students.get(ownerOf(project))
    const listing = listingIn(owner, project ?? '')
    if (owner === undefined || listing?.invitation === undefined) return undefined
    return sameSecret(invitation, listing.invitation) ? { owner, listing } : undefined
  }

  private async list(id: string, listing: Listing): Promise<Listing> {
    await checkRoomIn(this.records, this.limits, NEW_BYTES)
    await this.change(id, (student) => {
      const others = student.projects.filter((each) => each.id !== listing.id)
      if (others.length >= this.limits.projects) {
        const most = counted(this.limits.projects, 'project')
        throw new OverLimit(`The server keeps ${most} for each student. Delete one to make room.`, 'projects')
      }
      return { ...student, projects: [...others, listing], gone: student.gone.filter((each) => each !== listing.id) }
    })
    return listing
  }

  private async enrol({ id, secret, name }: Identity): Promise<Student> {
    await checkRoomIn(this.records, this.limits, NEW_BYTES)
    const code = await this.takeCode(id)
    return this.students.change(id, (known) => known ?? { id, secret, name, code, projects: [], gone: [] })
  }

  private async takeCode(id: string): Promise<string> {
    const code = freshCode()
    const holder = await this.codes.change(code, (holder) => holder ?? { student: id })
    return holder.student === id ? code : this.takeCode(id)
  }

  private change(id: string, change: (student: Student) => Student): Promise<Student> {
    return this.students.change(id, (student) => {
      if (student === undefined) throw isUnknown()
      return change(student)
    })
  }
}
