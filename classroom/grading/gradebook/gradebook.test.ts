import iconv from 'iconv-lite'
import { describe, expect, test } from 'vitest'
import { feedbackNames } from './feedback-names.js'
import { fill, readGradebook } from './fill.js'

const handIn = (name, points, more = {}) => ({
  name,
  notes: [],
  marks: [{ points, checks: [{ points: 30 }] }],
  ...more,
})
const filled = (text, graded, column?, scales = false) =>
  fill(readGradebook(Buffer.from(text), 'export.csv', column), graded, scales)

const CANVAS = [
  'Student,ID,SIS User ID,Section,"Lab 1, images (501)",Lab 2 (502),Current Score',
  ',,,,Manual Posting,,',
  '    Points Possible,,,,30.00,30.00,(read only)',
  '"Field, Ana",11,007,"A ""x""\nB",,12.00,=1+1',
  '"Núñez, José",12,008,A,5.00,"",',
  '"Lee, Sam",13,,A,EX,,',
  '"Lee, Sam",14,,A',
  '',
].join('\r\n')

describe('Canvas', () => {
  const ana = handIn('fieldana', 20, { id: '11', site: 'Canvas' })

  test('only the chosen cells change', () => {
    const graded = [
      ana,
      handIn('x', 0, { id: '12', site: 'Canvas', isLate: true }),
      handIn('lee', 7.5, { id: '14', site: 'Canvas' }),
    ]
    const { text, notes } = filled(CANVAS, graded, 'lab 1, IMAGES')
    expect(text).toBe(CANVAS.replace('B",,', 'B",20,').replace('5.00,""', '0,""').replace('14,,A', '14,,A,7.5'))
    expect(notes).toEqual([
      "3 marks entered under 'Lab 1, images (501)'.",
      'José Núñez (12) had 5.00, and now has 0.',
      'José Núñez (12) was late. Nothing was taken off.',
      'Left as they were: Sam Lee (13).',
    ])
  })

  test.each([
    ['a mark', (text) => `\ufeff${text}`],
    ['line feeds', (text) => text.replaceAll('\r\n', '\n')],
    ['no last line break', (text) => text.trimEnd()],
    ['semicolons', (text) => text.replace(/("(?:[^"]|"")*")|,/g, (_, quoted) => quoted ?? ';')],
    ['tabs', (text) => text.replace(/("(?:[^"]|"")*")|,/g, (_, quoted) => quoted ?? '\t')],
  ])('an export with %s comes back so', (_, saved) => {
    expect(filled(saved(CANVAS), [ana], 'Lab 2').text).toBe(saved(CANVAS.replace('12.00', '20')))
  })

  test.each(['windows-1252', 'utf-16'])('one in %s comes back in UTF-8', (encoding) => {
    const { text } = filled(iconv.encode(CANVAS, encoding), [handIn('Jose\u0301 Núñez', 9)], 'Lab 2')
    expect(text.replace('\ufeff', '')).toBe(CANVAS.replace('5.00,""', '5.00,9'))
  })

  test('whatever is in doubt is named, and not entered', () => {
    const graded = [
      handIn('Sam Lee', 1),
      handIn('Ana Field', 2, { id: '99', site: 'Canvas' }),
      handIn('josé_núñez', 3),
      handIn('late/Núñez, José', 4),
      handIn('team', 5, { id: '11', site: 'Canvas', isInDoubt: true }),
      handIn('Somebody Else', 6, { id: '13', site: 'Moodle' }),
    ]
    const { text, notes } = filled(CANVAS, graded, 'Lab 2')
    expect(text).toBe(CANVAS)
    expect(notes.slice(1, 7)).toEqual([
      'Sam Lee could be Sam Lee (13) or Sam Lee (14), so no mark was entered.',
      'Ana Field (99) handed in, but is not in the gradebook.',
      expect.stringContaining('is not the only hand-in that fits José Núñez (12)'),
      expect.stringContaining('is not the only hand-in that fits José Núñez (12)'),
      expect.stringContaining("could be another's"),
      'Somebody Else (13) handed in, but is not in the gradebook.',
    ])
    expect(filled(CANVAS, [handIn('lee', 1, { id: '13' })], 'Lab 1, images').notes).toContain(
      'Sam Lee (13) is excused, so 1 was not entered.',
    )
  })

  test('the column must be plain', () => {
    expect(() => filled(CANVAS, [])).toThrow("Choose one with --column: 'Lab 1, images' or 'Lab 2'.")
    expect(() => filled(CANVAS, [], 'Current Score')).toThrow("no assignment 'Current Score'")
    const twins = 'LastName,FirstName,ID,Lab (1),Lab (2)\nField,Ana,11,,\n'
    expect(() => filled(twins, [], 'Lab')).toThrow("the whole heading: 'Lab (1)' or 'Lab (2)'")
    expect(filled(twins, [handIn('Ana Field', 3)], 'Lab (2)').text).toContain('Ana,11,,3\n')
    expect(() => filled('Name,Mark\nAna,\n', [])).toThrow("is neither Canvas's gradebook")
    expect(() => filled('Student,ID,Lab (1)\n"Field,11,\n', [])).toThrow(
      'In row 2 of export.csv, a quotation mark is not closed',
    )
    expect(() => filled('PK\x03\x04', [])).toThrow('is a workbook')
  })
})

describe('Moodle', () => {
  const MOODLE = `\ufeffIdentifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed","Last modified (grade)"
"Participant 71","Ana Field",ana@example.edu,Submitted,,100.00,Yes,-
"Participant 72","Bo_b Ray",bob@example.edu,Submitted,,100.00,No,-
`
  const ana = handIn('Ana Field', 20, { id: '71', site: 'Moodle' })

  test('a mark is scaled only when that is asked for', () => {
    const { text, notes } = filled(MOODLE, [ana, handIn('Bo b Ray', 3)])
    expect(text).toBe(MOODLE.replace('Submitted,,', 'Submitted,20,'))
    expect(notes.join()).toMatch(
      /out of 30, but the assignment is out of 100.*Bo_b Ray \(72\) has a grade that Moodle says cannot be changed/,
    )
    expect(filled(MOODLE, [ana], undefined, true).text).toContain('Submitted,66.67,')
  })

  test("a class list from another assignment's worksheet matches by email address, or else by name", () => {
    const listed = (name, otherIds) => handIn(name, 5, { id: '901', site: 'Moodle', otherIds })
    for (const one of [listed('A. Field', ['ana@example.edu']), listed('Ana Field', [])])
      expect(filled(MOODLE, [one]).rows.size).toBe(1)
    expect(filled(MOODLE, [listed('Ana Field', ['other@example.edu'])]).rows.size).toBe(0)
  })

  test('a worksheet in another language', () => {
    const german =
      'ID;Vollständiger Name;Status;Bewertung;Bestwertung;Zuletzt geändert (Bewertung)\nTeilnehmer/in71;Ana Field;Ok;;10,00;-\n'
    expect(filled(german, [ana], undefined, true).text).toContain(';Ok;6,67;10,00;')
    const other = german.replace('Bewertung', 'Vērtējums')
    expect(() => filled(other, [ana])).toThrow("Name the grade's with --column")
    expect(filled(other, [ana], 'Vērtējums').text).toContain(';Ok;20;')
  })

  test('pages of feedback are named as each site reads them', () => {
    const graded = [
      handIn('Bo_b Ray', 1),
      handIn('team_7', 1, { id: '11', site: 'Canvas', fileNumber: 700 }),
      handIn('../a:b', 1),
      handIn('../A:b', 1),
    ]
    expect(feedbackNames(graded, { site: 'Moodle', rows: filled(MOODLE, graded).rows })).toEqual([
      { file: 'Bo b Ray_72_assignsubmission_file_feedback.html', isForSite: true },
      { file: 'team7_11_700_feedback.html', isForSite: true },
      { file: 'a-b.html', isForSite: false },
      { file: 'A-b 2.html', isForSite: false },
    ])
  })
})
