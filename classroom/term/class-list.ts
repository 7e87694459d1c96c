// Who is in the class. See docs/formats.md.
import { counted, listed } from '../../core/text/show.js'
import { type Person, personKey, type SiteExport } from '../grading/gradebook/site-export.js'
import { CachedTable } from '../store/cached-table.js'
import type { Records } from '../store/records.js'
import type { Students } from '../students/students.js'
import type { ReadList } from './read-list.js'

/** A student's place on the list. It is stored under their id. */
export interface Place extends Person {
  readonly site?: SiteExport['site']
}

export class ClassList extends CachedTable<Place> {
  constructor(
    records: Records,
    private readonly students: Students,
  ) {
    super(records, 'class-list', 1)
  }

  /** A guest is a student who is not on the list, where there is one. */
  isGuest(student: string): boolean {
    return this.all().size > 0 && this.get(student) === undefined
  }

  /** Adds those who are new, and says what it did. Nobody is taken off, and nobody's code changes. */
  import({ site, people, notes }: ReadList): Promise<readonly string[]> {
    return this.records.alone('class-list', async () => {
      const before = this.all()
      const places = placesOf(people, site, before)
      const absent = [...before].filter(([id]) => !places.includes(id)).map(([, { name }]) => name)
      const unsure: string[] = []
      let added = 0
      for (const [at, person] of people.entries()) {
        const place = places[at]
        if (place === 'unsure') unsure.push(person.name)
        else if (place !== 'again') {
          if (place === undefined) added++
          const id = place ?? (await this.students.create(person.name)).id
          await this.change(id, (known) =>
            known && person.ids.length === 0 ? known : { name: known?.name ?? person.name, ids: person.ids, site },
          )
        }
      }
      const again = people.filter((_, at) => places[at] === 'again').map(({ name }) => name)
      const known = people.length - added - unsure.length - again.length
      return [
        `${counted(added, 'student')} added${known === 0 ? '' : `, and ${known} already here`}.`,
        ...naming('Twice in the file, and taken once', again),
        ...naming('Not added, since more than one student here has that name', unsure),
        ...naming('Here, but not in the file', absent),
        ...twinsIn(people),
        ...notes,
      ]
    })
  }
}

const naming = (words: string, names: readonly string[]): readonly string[] =>
  names.length === 0 ? [] : [`${words}: ${listed(names, 'and')}.`]

function twinsIn(people: readonly Person[]): readonly string[] {
  const bare = people.filter(({ ids }) => ids.length === 0)
  const keys = bare.map(({ name }) => personKey(name))
  const twins = bare.filter((_, at) => keys.indexOf(keys[at] ?? '') < at).map(({ name }) => name)
  return naming('Taken for different students of one name, whom a gradebook cannot tell apart', [...new Set(twins)])
}

/** For each person: the student who has their place, undefined if they are new, or why they get none. */
function placesOf(
  people: readonly Person[],
  site: Place['site'],
  known: ReadonlyMap<string, Place>,
): readonly (string | undefined)[] {
  const idsOf = ({ ids }: Person, from: Place['site']): readonly string[] =>
    ids.map((id) => (id.includes('@') ? id : `${from} ${id}`))
  const byId = new Map([...known].flatMap(([student, place]) => idsOf(place, place.site).map((id) => [id, student])))
  const found = people.map((person) =>
    idsOf(person, site)
      .map((id) => byId.get(id))
      .find(Boolean),
  )
  const keys = people.map(({ name }) => personKey(name))
  const free = [...known]
    .filter(([student]) => !found.includes(student))
    .map(([student, place]) => ({ student, place, key: personKey(place.name) }))
  /** Moodle's numbers are new for each assignment. Canvas's, and email addresses, tell two people apart. */
  const lasting = (person: Person, from: Place['site']): readonly string[] =>
    idsOf(person, from).filter((id) => !id.startsWith('Moodle '))
  const kindOf = (id: string): boolean => id.includes('@')

  return people.map((person, at) => {
    const [first] = person.ids
    if (first !== undefined && people.findIndex(({ ids }) => ids[0] === first) < at) return 'again'
    if (found[at] !== undefined) return found[at]
    const own = lasting(person, site).map(kindOf)
    const namesakes = free.filter(
      ({ place, key }) => key === keys[at] && !lasting(place, place.site).some((id) => own.includes(kindOf(id))),
    )
    const rivals = keys.flatMap((key, other) => (key === keys[at] && found[other] === undefined ? other : []))
    if (first === undefined) return namesakes[rivals.indexOf(at)]?.student
    return namesakes.length > 1 || (namesakes.length === 1 && rivals.length > 1) ? 'unsure' : namesakes[0]?.student
  })
}
