// Each file holds a word in place of code, so a row shows which copy of each exercise would be marked.
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { strToU8, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { folderWith } from '../../../test-support/cli.js'
import { textOf } from '../file-text.js'
import { fileAt } from '../files.js'
import { COURSE } from '../fixtures/course.js'
import { lessonsIn } from '../lessons.js'
import { workFor } from '../submissions.js'
import { courseworkOf } from './coursework.js'
import { handInsAt } from './find.js'
import { choicesIn } from './unmarked.js'

const lessons = lessonsIn(join(folderWith(COURSE), 'course'))
const courseWith = (...files) =>
  courseworkOf(
    lessons,
    files.map((file) => ({ lesson: lessons[0], file })),
  )
const SUMS = courseWith('1-double.ts', '2-square.ts')

const zip = (files) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([name, it]) => [name, typeof it === 'string' ? strToU8(it) : it])),
  )
const inFolder = (files) => Object.fromEntries(Object.entries(files).map(([name, it]) => [`class/${name}`, it]))

function read(path, course = SUMS) {
  const { submissions, notes } = handInsAt(path, course)
  const marked = (each, task) => {
    const file = fileAt(task.file, workFor(task, each))
    return file === undefined ? '-' : textOf(file).split('\n')[0]
  }
  const rows = submissions.map((each) => [
    [each.name, each.id && `(${each.id})`, each.isLate && 'late'].filter(Boolean).join(' '),
    course.tasks.map((task) => marked(each, task)).join(' '),
    ...each.notes,
    ...choicesIn(each, course.tasks, course),
  ])
  return [...rows, ...notes]
}

describe.each([
  ['unpacked', (files, course) => read(join(folderWith(inFolder(files)), 'class'), course)],
  ['zipped', (files, course) => read(join(folderWith({ 'class.zip': zip(files) }), 'class.zip'), course)],
])('%s', (_, found) => {
  test('Canvas', () => {
    expect(
      found({
        'fieldana_11_700_1-double.ts': 'a',
        'fieldana_11_701_2-square (1)-3.ts': 'b',
        'fieldana_11_702_essay.pdf': '',
        'hillben_LATE_12_998_1-double-2.ts': 'old',
        'hillben_LATE_12_1002_1-double-10.ts': 'new',
        'hillben_LATE_12_990_lab.zip': zip({ '01-sums/1-double.ts': 'oldest', '01-sums/2-square.ts': 'c' }),
        'marshcleo_13_720_lab.zip': zip({ '1-double.ts': 'old', '2-square.ts': 'old' }),
        'marshcleo_13_721_lab-1.zip': zip({ 'inner.zip': zip({ '1-double.ts': 'new' }) }),
        'marshcleo_14_730_part-1.zip': zip({ '1-double.ts': 'd' }),
        'marshcleo_14_731_part-2.zip': zip({ '2-square.ts': 'e' }),
        'núñez_li_15_740_solutions/1-double.ts': 'f',
        'parkdi_16_750_lab.rar': 'Rar!',
        'quinned_17_760_lab.zip': 'torn',
        'rossflo_LATE_18_text.html': '',
        'LATE_anon_x7Yz2_770_1-double.ts': 'g',
        'by email/1-double.ts': 'h',
        '1-double (1).ts': '',
        '.DS_Store': '',
      }),
    ).toEqual([
      ['anon_x7Yz2 (anon_x7Yz2) late', 'g -'],
      ['by email', 'h -'],
      ['fieldana (11)', 'a b', 'essay.pdf was passed over: no exercise has such a name.'],
      [
        'hillben (12) late',
        'new c',
        'hillben_LATE_12_998_1-double-2.ts was passed over: hillben_LATE_12_1002_1-double-10.ts was sent later.',
        './1-double.ts was marked, and not lab/01-sums/1-double.ts.',
      ],
      [
        'marshcleo (13)',
        'new -',
        'marshcleo_13_720_lab.zip was passed over: marshcleo_13_721_lab-1.zip was sent later.',
      ],
      ['marshcleo (14)', 'd e'],
      ['núñez_li (15)', 'f -'],
      ['parkdi (16)', '- -', 'parkdi_16_750_lab.rar cannot be read: only zip files can be opened.'],
      ['quinned (17)', '- -', 'quinned_17_760_lab.zip cannot be read: it is cut short, damaged or not a zip file.'],
      ['rossflo (18) late', '- -', 'text.html was passed over: no exercise has such a name.'],
      '1-double (1).ts was passed over: nothing says whose it is.',
    ])
  })

  test('Moodle', () => {
    expect(
      found({
        'Ana Field_11_assignsubmission_file/1-double.ts': 'a',
        'Ana Field_11_assignsubmission_file/1-double (1).ts': 'other',
        'Ana Field_11_assignsubmission_onlinetext/onlinetext.html': '',
        'Ana Field_12_assignsubmission_file_/lab.zip': zip({ 'work/2-square.ts': 'b' }),
        'Ben Hill_13_assignsubmission_file_1-double.ts': 'c',
        'Ben Hill_13_assignsubmission_file_2-square.ts': 'd',
        'Cy Ro_13_assignsubmission_file/lab.tar.gz': '',
        '. Zoë_14_assignsubmission_file/01-sums/1-double.ts': 'e',
      }),
    ).toEqual([
      ['. Zoë (14)', 'e -'],
      [
        'Ana Field (11)',
        'a -',
        expect.stringMatching(/1-double \(1\)\.ts was passed over: .* nothing says which is later/),
        'onlinetext.html was passed over: no exercise has such a name.',
      ],
      ['Ana Field (12)', '- b'],
      ['Ben Hill (13)', 'c d', 'Another row has the same ID, and may be the same student.'],
      [
        'Cy Ro (13)',
        '- -',
        'lab.tar.gz cannot be read: only zip files can be opened.',
        expect.stringContaining('same ID'),
      ],
    ])
  })

  test('Blackboard', () => {
    expect(
      found({
        'Lab_1_a_field_attempt_2031-05-04-09-30-00_1-double.ts': 'old',
        'Lab_1_a_field_attempt_2031-05-04-09-30-00_2-square.ts': 'old',
        'Lab_1_a_field_attempt_2031-05-05-08-00-00_1-double.ts': 'new',
        'Lab_1_a_field_attempt_2031-05-05-08-00-00.txt': '\uFEFFName: Ana Field (a_field)\r\nAssignment: Lab_1\r\n',
        'Lab_1_b_field_attempt_2031-05-04-10-00-00_lab.zip': zip({ '2-square.ts': 'b' }),
        'Lab_1_cro_attempt_2031-05-04-11-00-00.txt': '',
      }),
    ).toEqual([
      [
        'Ana Field (a_field)',
        'new -',
        'The attempt of 2031-05-04 09:30:00 (1-double.ts, 2-square.ts) was passed over: a later one counts.',
      ],
      ['b_field (b_field)', '- b'],
      ['cro (cro)', '- -', 'The last attempt has a receipt, and no files.'],
      '2 receipts (.txt) from Blackboard gave only names and times.',
    ])
  })

  test('downloads in folders and zips, beside each other and beside what was unpacked from them', () => {
    const first = { 'ana_11_700_1-double.ts': 'a', 'ben_12_701_lab.zip': zip({ '1-double.ts': 'b' }) }
    expect(
      found({ ...first, 'first.zip': zip(first), 'second/x/Cy_13_assignsubmission_file/1-double.ts': 'c' }),
    ).toEqual([
      ['ana (11)', 'a -'],
      ['ben (12)', 'b -'],
      ['Cy (13)', 'c -'],
    ])
  })

  test("an exercise that is one file of a game's folder is placed only if nothing else has its name", () => {
    const course = courseWith('1-dab/world.ts', '2-brush/world.ts', '3-ring/universe.ts')
    const files = {
      'ana_11_700_world.ts': 'a',
      'ana_11_701_universe-1.ts': 'b',
      'ana_11_702_2-brush-1.zip': zip({ 'world.ts': 'c' }),
      'ben/world.ts': 'd',
    }
    expect(found(files, course)).toEqual([
      ['ana (11)', '- c b', 'world.ts was passed over: it could be 1-dab/world.ts or 2-brush/world.ts.'],
      ['ben', '- - -', 'world.ts was passed over: an exercise is marked only under its own name.'],
    ])
  })

  test.each([
    ['cs_101_2031_ada.zip', 'cs_101_2031_bob.zip'],
    ['ada-draft.zip', 'bob-draft.zip'],
    ['01-sums (1).zip', '01-sums.zip'],
  ])('%s and %s are two students', (one, other) => {
    const rows = found({ [one]: zip({ '1-double.ts': 'a' }), [other]: zip({ '1-double.ts': 'b' }) })
    expect(rows.map(([name, marked]) => `${name}.zip: ${marked}`).toSorted()).toEqual([`${one}: a -`, `${other}: b -`])
  })

  const [A, B] = [zip({ '1-double.ts': 'a' }), zip({ '2-square.ts': 'b' })]
  const rowsOf = (files) =>
    found(files)
      .filter(Array.isArray)
      .map((row) => row.join(': '))

  test.each([
    [['cs_101_1001_ada', 'cs_101_1002_bob']],
    [['cs_101_1001_lab', 'cs_101_1002_lab']],
    [['cs_101_1_ada', 'cs_101_2_bob', 'ma_102_3_cy']],
    [['2031_11_14_ada', '2031_11_16_bob', '2031_12_1_cy']],
  ])("%j are only like Canvas's names, and that is said", (names) => {
    const work = (at) => (at === 0 ? ['1-double.ts', 'a', 'a -'] : ['2-square.ts', 'b', '- b'])
    const expected = [
      ...names.map((name, at) => [name, work(at)[2]]),
      expect.stringMatching(/taken for different students/),
    ]
    expect(found(Object.fromEntries(names.map((name, at) => [`${name}.zip`, at === 0 ? A : B])))).toEqual(expected)
    expect(found(Object.fromEntries(names.map((name, at) => [`${name}/${work(at)[0]}`, work(at)[1]])))).toEqual(
      expected,
    )
  })

  test('one loose exercise with such a name does not join the rest', () => {
    expect(rowsOf({ 'cs_101_1_ada.zip': A, 'cs_101_2_bob.zip': B, 'cs_101_3_1-double.ts': 'c' })).toEqual([
      'cs (101): c -',
      'cs_101_1_ada: a -',
      'cs_101_2_bob: - b',
    ])
  })

  test('a download of zip files alone is known by its many names, and joining unlike ones is said', () => {
    expect(
      rowsOf({ 'ana_11_700_lab.zip': A, 'ben_12_701_lab.zip': B, 'cy_13_702_a.zip': A, 'cy_13_703_b.zip': B }),
    ).toEqual([
      'ana (11): a -',
      'ben (12): - b',
      "cy (13): a b: a.zip and b.zip were taken for one student's, since they have one name and ID in front.",
    ])
  })

  test.each([
    [{ 'team_1_106_9006_1-double.ts': 'a', 'team_2_107_9007_lab.zip': B }, ['team_1 (106): a -', 'team_2 (107): - b']],
    [{ 'g_1_201_9001_lab.zip': A, 'g_2_LATE_202_9002_3_lab.zip': B }, ['g_1 (201): a -', 'g_2 (202) late: - b']],
    [
      { 'team_1_106_9006_lab.zip': A, 'team_1_207_9007_lab.zip': B, 'ana_5_900_1-double.ts': 'c' },
      ['ana (5): c -', 'team_1 (106): a -', 'team_1 (207): - b'],
    ],
    [
      { 'team_1_106_9006_1-double.ts': 'a', 'team_2_107_text.html': '' },
      ['team_1 (106): a -', 'team_2 (107): - -: text.html was passed over: no exercise has such a name.'],
    ],
    [
      { 'ana_11_700_20310504_lab.zip': A, 'ben_12_701_20310505_lab.zip': B, 'cy_13_702_1-double.ts': 'c' },
      ['ana (11): a -', 'ben (12): - b', 'cy (13): c -'],
    ],
    [{ 'ana_11_700_2031_lab.zip': A, 'ben_12_701_2031_lab.zip': B }, ['ana (11): a -', 'ben (12): - b']],
    [{ 'ana_11_700_1-double.ts': 'a', 'ana_11_9000_710_lab.zip': B }, ['ana (11): a b']],
    [
      { 'team_1_106_9006_lab.zip': A, 'team_2_107_9007_lab.zip': B },
      [
        'team_1 (106): a -: team_1_106_9006_lab.zip could also be from team, with the ID 1.',
        'team_2 (107): - b: team_2_107_9007_lab.zip could also be from team, with the ID 2.',
      ],
    ],
  ])("a number beside Canvas's own is placed by the whole download: %#", (files, rows) => {
    expect(rowsOf(files)).toEqual(rows)
  })

  test('each student in a folder of students has a row', () => {
    expect(
      found({
        'ana_1_900_1-double.ts': 'a',
        'ben/1-double.ts': 'b',
        'emailed.zip': zip({ 'cy.zip': A, 'di.zip': B }),
        'late/all/ben/1-double.ts': 'c',
        'late/all/ed/1-double.ts': 'd',
        'late/all/ed/old/1-double.ts': 'old',
        'late/all/flo/notes.txt': '',
      }),
    ).toEqual([
      ['ana (1)', 'a -'],
      ['ben', 'b -', expect.stringContaining('same name')],
      ['emailed/cy', 'a -'],
      ['emailed/di', '- b'],
      ['late/ben', 'c -', expect.stringContaining('same name')],
      ['late/ed', 'd -', './1-double.ts was marked, and not old/1-double.ts.'],
      ['late/flo', '- -'],
      'emailed.zip was taken for the work of 2 students, and not of one.',
      'late was taken for the work of 3 students, and not of one.',
    ])
  })

  test.each([
    ['old', 'work', 'work copy'],
    ['01-sums', 'work'],
    ['backups/monday', 'backups/tuesday', 'work'],
    ['v1', 'v2', 'final'],
    ['src', 'dist'],
  ])('a student with the folders %s and %s has one row in a class', (...folders) => {
    const files = Object.fromEntries(folders.map((folder) => [`ada/${folder}/1-double.ts`, 'a']))
    expect(found({ ...files, 'ada/work.zip': A, 'bob.zip': B }).map(([name]) => name)).toEqual(['ada', 'bob'])
  })

  test("loose exercises beside others' folders are not merged with them", () => {
    expect(found({ '1-double.ts': 'a', '2-square.ts': 'b', 'ben/1-double.ts': 'c', 'cy/notes.txt': '' })).toEqual([
      ['ben', 'c -'],
      ['class', 'a b', 'This row is for 1-double.ts and 2-square.ts, and nothing says whose work that is.'],
      ['cy', '- -'],
    ])
  })

  test('a shared drive has the files that were passed over named', () => {
    expect(found({ '1-double.ts': 'a', '1-double (1).ts': 'b', 'ben.ts': 'c' })).toEqual([
      ['class', 'a -', expect.stringMatching(/1-double \(1\)\.ts was passed over/)],
      'ben.ts was passed over: no exercise was found there.',
    ])
  })

  test.each([
    [
      'with dated files',
      { '1-double.ts': 'a', 'old/1-double.ts': 'b', 'shot_2031_05_04.png': '', 'lab_2031_05_04.zip': zip({}) },
    ],
    ['with a copy', { '01-sums/1-double.ts': 'a', '01-sums copy/1-double.ts': 'b' }],
    ['as a project', { 'src/1-double.ts': 'a', 'docs/notes.txt': '' }],
    ['with old work', { 'final/1-double.ts': 'a', 'old/1-double.ts': 'b' }],
  ])('a folder %s is one student', (_, files) => {
    expect(
      found(files)
        .filter(Array.isArray)
        .map((row) => row.slice(0, 2)),
    ).toEqual([['class', 'a -']])
  })
})

test('a helper that was sent again gets its name back, unless the number is its own', () => {
  const folder = folderWith({
    'ana_11_700_1-double.ts': "import './helper'\nimport './level-1.js'",
    'ana_11_701_helper-2.ts': '',
    'ana_11_702_level-1.ts': '',
  })
  const [{ files, notes }] = handInsAt(folder, SUMS).submissions
  expect([files.map(({ path }) => path).toSorted(), notes]).toEqual([['1-double.ts', 'helper.ts', 'level-1.ts'], []])
})

/** A zip file whose entries have these flags in its directory. */
function flagged(files, flags) {
  const bytes = Buffer.from(zip(files))
  for (let at = bytes.indexOf('PK\x01\x02'); at >= 0; at = bytes.indexOf('PK\x01\x02', at + 1))
    bytes.writeUInt16LE(flags, at + 8)
  return bytes
}

test('zip files as systems make them: with a password, an empty folder, or names not marked as UTF-8', () => {
  const folder = folderWith({
    'locked.zip': flagged({ '1-double.ts': 'a' }, 1),
    'mac.zip': flagged({ 'all/Zoë/1-double.ts': 'a', 'all/ben/': '', '__MACOSX/all/._ben': '' }, 0),
  })
  expect(read(join(folder, 'locked.zip'))).toEqual([['locked', '- -', 'locked.zip cannot be read: it has a password.']])
  expect(read(join(folder, 'mac.zip'))).toEqual([
    ['ben', '- -'],
    ['Zoë', 'a -'],
  ])
})

test('a zip file that is cut short is not taken for the zip inside it', () => {
  const whole = zipSync({ 'ada.zip': zip({ '1-double.ts': 'a' }), 'bob/1-double.ts': strToU8('b') }, { level: 0 })
  const path = join(folderWith({ 'class.zip': whole.slice(0, -30) }), 'class.zip')
  expect(handInsAt(path, SUMS).unopened).toBe('it is cut short, damaged or not a zip file')
})

test("a link in a folder of students is not followed, since the folder may be one student's", () => {
  const folder = folderWith({
    'answers/1-double.ts': 'x',
    'class/ada/a/1-double.ts': 'a',
    'class/ada/b/1-double.ts': 'b',
    'class/bob/1-double.ts': 'c',
  })
  symlinkSync(join(folder, 'answers'), join(folder, 'class/ada/c'))
  expect(read(join(folder, 'class'))).toContain('ada/c was passed over: it is a link.')
})

test("an instructor's link to a folder is followed, and a student's link is not", () => {
  const folder = folderWith({ 'elsewhere/1-double.ts': 'a', 'class/Ben_12_assignsubmission_file/2-square.ts': 'b' })
  symlinkSync(join(folder, 'elsewhere'), join(folder, 'class/ana'))
  symlinkSync(join(folder, 'elsewhere'), join(folder, 'class/Ben_12_assignsubmission_file/work'))
  symlinkSync(join(folder, 'elsewhere/1-double.ts'), join(folder, 'class/cy_13_700_1-double.ts'))
  expect(read(join(folder, 'class'))).toEqual([
    ['ana', 'a -'],
    ['Ben (12)', '- b', 'work has no exercise in it.'],
    'cy_13_700_1-double.ts was passed over: it is a link.',
  ])
})
