// What is done to all of one student's work at once: giving it to their place on the list, and deleting it.
import { tidyName } from '../../core/text/names.js'
import { PlainError } from '../../core/text/plain-error.js'
import { type Listing, ownerOf, TITLE_LENGTH } from '../../editor/project/calls.js'
import type { Student } from '../students/students.js'
import { joined } from './progress.js'
import type { Term } from './term.js'

export const ownProjects = ({ id, projects }: Student): readonly Listing[] =>
  projects.filter((listing) => ownerOf(listing.id) === id)

export async function studentWith({ students }: Term, id: string): Promise<Student> {
  const student = await students.get(id)
  if (student === undefined) throw new PlainError('That student has been deleted.')
  return student
}

/** Gives a guest's work to a student on the list. All is copied before anything goes, so a crash loses nothing. */
export const claim = (term: Term, guestId: string, id: string): Promise<Student> =>
  term.alone(async () => {
    const { students, projects, list, progress, handIns, gallery } = term
    const [guest, student] = [await studentWith(term, guestId), await studentWith(term, id)]
    if (!list.isGuest(guestId) || list.get(id) === undefined)
      throw new PlainError('Work can go only from somebody who is not on the class list to somebody who is.')
    const moved = (project: string): string =>
      ownerOf(project) === guestId ? id + project.slice(guestId.length) : project

    /** Both may have begun the same lesson. */
    const titleFor = ({ id: project, title }: Listing): string =>
      student.projects.some((each) => each.title === title && each.id !== moved(project))
        ? tidyName(Array.from(`${title} (as ${guest.name})`).slice(0, TITLE_LENGTH).join(''))
        : title

    await shutOut(term, guest)
    for (const listing of ownProjects(guest)) await projects.copy(listing.id, moved(listing.id))
    const listings = guest.projects.filter((each) => ownerOf(each.id) !== id)
    await students.adopt(
      id,
      listings.map((each) =>
        ownerOf(each.id) === guestId
          ? { ...each, id: moved(each.id), title: titleFor(each), invitation: undefined }
          : each,
      ),
    )
    await handIns.move(guestId, id)
    for (const { name } of gallery?.catalogue.of(guestId) ?? [])
      await gallery?.amend(name, { student: id, author: student.name })
    await progress.change(id, (known) => joined(known, progress.get(guestId), student.name, moved))
    await eraseNow(term, guest)
    return student
  })

export const erase = (term: Term, id: string): Promise<void> =>
  term.alone(async () => {
    const student = await studentWith(term, id)
    await shutOut(term, student)
    await eraseNow(term, student)
  })

/** No change is taken from now on, and a partner goes on with a copy. */
async function shutOut({ projects, attendance }: Term, student: Student): Promise<void> {
  await attendance.putOut(student.id)
  for (const { id } of ownProjects(student)) await projects.dismiss(id, { but: student.id })
}

/** The student's own record goes last, so that this can be done again if the server stops. */
async function eraseNow(term: Term, student: Student): Promise<void> {
  const { students, projects, list, progress, handIns, gallery, attendance } = term
  for (const { name } of gallery?.catalogue.of(student.id) ?? []) await gallery?.remove(name)
  for (const { id } of ownProjects(student)) await projects.erase(id)
  await handIns.erase(student.id)
  await progress.change(student.id, () => undefined)
  await list.change(student.id, () => undefined)
  await students.forgetVisits(student.id)
  await students.erase(student)
  await attendance.putOut(student.id)
}
