// A class list as an instructor has it: a course site's export, a table with a column of names, or just names.
import { tidyName } from '../../core/text/names.js'
import { PlainError } from '../../core/text/plain-error.js'
import { show } from '../../core/text/show.js'
import { readSheet, type Row, type Sheet, textIn } from '../grading/gradebook/sheet.js'
import {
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

const MOST_STUDENTS = 5000
const LONGEST_NAME = 200

const WHOLE = ['Name', 'Names', 'Full name', 'Student', 'Students', 'Student name']
const FIRST = ['First name', 'Given name']
const LAST = ['Last name', 'Surname', 'Family name']

/** No name is like this. A comma in one has a space after it, and then a letter: Field, Ana. */
const IN_CELLS = /[;\t@]|,(?! +\p{L})/u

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
  const table = lines.slice(0, 10).some((line) => /[,;\t]/.test(line)) ? tableIn(readSheet(bytes, name)) : undefined
  if (table !== undefined) return table
  const row = lines.find((line) => IN_CELLS.test(line.trim()))
  if (row !== undefined)
    throw new PlainError(
      `${name} looks like a table, since it has the line ${show(row, 80)}. But it has no column headed Name, or First name and Last name.`,
    )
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
  return { people: sheet.body.map((row) => ({ name: tidyName(nameIn(row)), ids: emailIn(row) })), notes: [] }
}
