// What the server does for a student's calls about the class.
import { type ClassCalls, type Identity, Refusal } from '../../editor/project/calls.js'
import { INSTRUCTOR, type LessonStanding } from '../../editor/project/lesson-work.js'
import { pointsIn } from '../../testing/marking/mark.js'
import { publishingHandlers } from '../published/calls.js'
import type { Handlers, OtherHandlers } from '../students/visit.js'
import { afterReport, mostIn, type Progress } from './progress.js'
import type { Term } from './term.js'
import { claim } from './whole-student.js'

/** `origin` is where others reach the server, if that may not be where a student does. */
export const termHandlers =
  (term: Term, origin: () => string | undefined): OtherHandlers =>
  (me, address) => {
    async function authorOf(id: string): Promise<{ id: string; name: string }> {
      if (id !== INSTRUCTOR) refuseGuest(term, id, 'publish')
      return { id, name: await term.students.nameOf(id) }
    }
    return {
      ...publishingHandlers({ gallery: term.gallery, origin, authorOf }, me),
      ...classHandlers(term, me, address),
    }
  }

function refuseGuest({ list }: Term, id: string, what: string): void {
  if (list.isGuest(id))
    throw new Refusal(`To ${what}, first give the sign-in code from your instructor. In the editor, press your name.`)
}

function classHandlers(term: Term, me: () => string, address: string): Pick<Handlers, keyof ClassCalls> {
  const { students, projects, guesses, list, progress, handIns, lessons } = term

  async function lessonOf(project: string): Promise<string | undefined> {
    const { lesson } = await students.check(me(), project)
    return lessons.find(({ name }) => name === lesson)?.name
  }

  async function change(how: (known: Progress) => Progress): Promise<Progress> {
    const name = await students.nameOf(me())
    return progress.change(me(), (known) => how(known ?? { name, lessons: {} }))
  }

  function standingIn(lesson: string): LessonStanding {
    const scores = progress.get(me())?.lessons[lesson]?.scores ?? []
    const points = scores.length > 0 && { points: pointsIn(scores), most: mostIn(scores) }
    return { ...points, due: handIns.dueOf(lesson), receipts: handIns.of(me(), lesson) }
  }

  return {
    hasList: () => list.all().size > 0,
    standing: () => ({
      lessons: Object.fromEntries(lessons.map(({ name }) => [name, standingIn(name)])),
      isListed: list.get(me()) !== undefined,
      isGuest: me() !== INSTRUCTOR && list.isGuest(me()),
      now: Date.now(),
    }),
    async report(report) {
      const lesson = await lessonOf(report.project)
      if (lesson === undefined || me() === INSTRUCTOR) return
      await change((known) => ({
        ...known,
        lessons: { ...known.lessons, [lesson]: afterReport(known.lessons[lesson], report, Date.now()) },
      }))
    },
    async askForHelp({ project, file, isWanted }) {
      if (me() === INSTRUCTOR) throw new Refusal('You are the instructor.')
      const { title } = await students.check(me(), project)
      const { help } = await change((known) => ({
        ...known,
        help: isWanted ? { at: known.help?.at ?? Date.now(), project, title, file } : undefined,
      }))
      return [...progress.all().values()].filter((other) => other.help && help && other.help.at <= help.at).length
    },
    async handIn({ project }) {
      if (me() === INSTRUCTOR) throw new Refusal('Only the student can hand this in.')
      refuseGuest(term, me(), 'hand in')
      const lesson = await lessonOf(project)
      if (lesson === undefined) throw new Refusal("Only one of this server's lessons can be handed in.")
      const files = await projects.files(project)
      if (files.size === 0) throw new Refusal('This project has no files on the server yet.')
      return handIns.take(me(), lesson, files)
    },
    async claim({ code }): Promise<Identity> {
      const other = await guesses.judge(address, () => students.withCode(code))
      if (other.id === me()) throw new Refusal('That is the code that you are signed in with.')
      if (me() === INSTRUCTOR) throw new Refusal('Use the console to give work to a student.')
      const { id, secret, name } = await (list.isGuest(me())
        ? claim(term, me(), other.id)
        : claim(term, other.id, me()))
      return { id, secret, name }
    },
  }
}
