// Whose row each hand-in belongs in. Whatever is in doubt is left out, and named.
import { listed } from '../../../core/text/show.js'
import { labelOf } from '../reports/graded.js'
import type { Student } from '../submissions.js'
import { type Enrolled, personKey, type SiteExport } from './site-export.js'

export interface Matches<T> {
  readonly rows: ReadonlyMap<T, Enrolled>
  readonly doubts: readonly string[]
}

export const labelOfRow = ({ name, ids }: Enrolled): string => labelOf({ name, id: ids[0] })

export function match<T extends Student>(handIns: readonly T[], { site, students }: SiteExport): Matches<T> {
  const candidates = new Map(handIns.map((one) => [one, rowsFor(one, site, students)]))
  const rows = new Map<T, Enrolled>()
  const doubts: string[] = []
  for (const [one, [row, ...others]] of candidates) {
    const rivals = handIns.filter((other) => other !== one && row && candidates.get(other)?.includes(row))
    const whose = listed([row ?? [], ...others].flat().map(labelOfRow), 'or')
    if (row === undefined) doubts.push(`${labelOf(one)} handed in, but is not in the gradebook.`)
    else if (others.length > 0) doubts.push(`${labelOf(one)} could be ${whose}, so no mark was entered.`)
    else if (one.isInDoubt) doubts.push(`${labelOf(one)} has a file that could be another's, so no mark was entered.`)
    else if (rivals.length > 0)
      doubts.push(`${labelOf(one)} is not the only hand-in that fits ${whose}, so no mark was entered.`)
    else rows.set(one, row)
  }
  return { rows, doubts }
}

function rowsFor(one: Student, site: SiteExport['site'], students: readonly Enrolled[]): readonly Enrolled[] {
  // Another site's numbers mean nothing here, but an email address does.
  const isOtherSite = one.site !== undefined && one.site !== site
  const own = [one.id ?? [], one.otherIds ?? []].flat().filter((id) => !isOtherSite || id.includes('@'))
  const byId = students.filter(({ ids }) => ids.some((id) => own.includes(id)))
  // Moodle numbers its participants anew for each assignment, so a class list's number may be another worksheet's.
  const isStale = site === 'Moodle' && one.otherIds !== undefined && own.every((id) => !id.includes('@'))
  if (byId.length > 0 || (own.length > 0 && !isStale)) return byId
  const key = personKey(one.name.split('/').at(-1) ?? '')
  return students.filter(({ name }) => personKey(name) === key)
}
