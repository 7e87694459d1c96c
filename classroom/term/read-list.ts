// A class list as an instructor has it: a course site's export, a table with a column of names, or just names.
import { tidyName } from '../../core/text/names.js'
import { PlainError } from '../../core/text/plain-error.js'
import { show } from '../../core/text/show.js'
import { readSheet, type Row, type Sheet, textIn } from '../grading/gradebook/sheet.js'
import {
  bodyOf,
  cellOf,
  columnOf,
  emailIn,
  type Person,
  type SiteExport,
  siteExportIn,
} from '../grading/gradebook/site-export.js'

export interface ReadList {
  readonly site?: SiteExport['site']
  readonly people: readonly Person[]
  readonly notes: readonly string[]
}

export const MOST_STUDENTS = 5000
const LONGEST_NAME = 200

const WHOLE = ['Name', 'Names', 'Full name', 'Student', 'Students', 'Student name']
const FIRST = ['First name', 'Given name']
const LAST = ['Last name', 'Surname', 'Family name']

export function readList(bytes: Uint8Array, name: string): ReadList {
  const list = listIn(bytes, name)
  const { length } = list.people
  if (length === 0) throw new PlainError(`${name} has no names in it.`)
  if (length > MOST_STUDENTS) throw new PlainError(`${name} has ${length} names, and the most is ${MOST_STUDENTS}.`)
  const unfit = list.people.findIndex((each) => each.name === '' || each.name.length > LONGEST_NAME)
  if (unfit === -1) return list
  const what = list.people[unfit]?.name === '' ? 'no name' : `a name of more than ${LONGEST_NAME} characters`
  throw new PlainError(`Student ${unfit + 1} in ${name} has ${what}.`)
}

function listIn(bytes: Uint8Array, name: string): ReadList {
  const lines = textIn(bytes, name)
    .split(/[\r\n]+/)
    .filter((line) => tidyName(line) !== '')
  const [first = ''] = lines
  if (/[,;\t]/.test(first)) {
    const table = tableIn(readSheet(bytes, name))
    if (table !== undefined) return table
    // A name may have one comma: Field, Ana.
    if (/[;\t@]|,.*,/.test(first) || (/\d/.test(lines[1] ?? '') && /,\s*"?\d/.test(lines[1] ?? '')))
      throw new PlainError(
        `${name} is a table with no column headed Name, or First name and Last name. It begins ${show(first, 80)}.`,
      )
  }
  const names = lines.map((line) =>
    tidyName(line.trim().replace(/^"(.*)"$/, (_, inner: string) => inner.replaceAll('""', '"'))),
  )
  const hasHeading = WHOLE.some((heading) => heading.toLowerCase() === names[0]?.toLowerCase())
  return { people: names.slice(hasHeading ? 1 : 0).map((each) => ({ name: each, ids: [] })), notes: [] }
}

function tableIn(sheet: Sheet): ReadList | undefined {
  const found = siteExportIn(sheet)
  if (found !== undefined) {
    const isMadeUp = ({ name }: Person): boolean => found.site === 'Canvas' && name === 'Test Student'
    const people = found.students.filter((each) => !isMadeUp(each)).map(({ name, ids }) => ({ name, ids }))
    return {
      site: found.site,
      people,
      notes: found.students.some(isMadeUp) ? ["Canvas's Test Student was left out."] : [],
    }
  }
  const [whole, first, last] = [columnOf(sheet, ...WHOLE), columnOf(sheet, ...FIRST), columnOf(sheet, ...LAST)]
  if (whole === -1 && (first === -1 || last === -1)) return undefined
  const nameIn = (row: Row): string =>
    whole === -1 ? `${cellOf(row, first)} ${cellOf(row, last)}` : cellOf(row, whole)
  return { people: bodyOf(sheet).map((row) => ({ name: tidyName(nameIn(row)), ids: emailIn(row) })), notes: [] }
}
