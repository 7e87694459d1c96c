import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { strToU8, unzipSync, zipSync } from 'fflate'
import Papa from 'papaparse'
import { describe, expect, test } from 'vitest'
import { folderWith, runCli, start } from '../../test-support/cli.js'
import { inPackage } from '../../compile/node/installation.js'
import { COURSE, DOUBLE, SQUARE, STARTER } from './fixtures/course.js'

const grade = (folder, ...args) => runCli(['grade', ...args, '--course', 'course'], folder)
const read = (folder, name) => readFileSync(join(folder, name), 'utf8')
const rowsIn = (folder) => Papa.parse(read(folder, 'marks.csv'), { skipEmptyLines: true }).data

test('submissions are marked however they arrive', async () => {
  const folder = folderWith({
    ...COURSE,
    'export/class/as laid out/01-sums/1-double.ts': DOUBLE,
    'export/class/wrapped/hw/final/01-sums/1-double.ts': DOUBLE,
    'export/class/loose/1-double.ts': DOUBLE,
    'export/class/capitals/01-SUMS/1-Double.TS': "import { TWO } from './Helper'\nexport const f = (n) => n * TWO",
    'export/class/capitals/01-SUMS/helper.ts': 'export const TWO = 2',
    'export/class/no given files/1-double.ts': "import { TWO } from './two.js'\nexport const f = (n) => n * TWO",
    'export/class/bom/1-double.ts': `\uFEFF${DOUBLE.replace('\n', '\r\n')}`,
    'export/class/utf16/1-double.ts': Buffer.from(`\uFEFF${DOUBLE}`, 'utf16le'),
    'export/class/latin/1-double.ts': Buffer.from('const é = 2\nexport const f = (n) => n * é', 'latin1'),
    'export/class/mac/__MACOSX/1-double.ts': '\0\u0005',
    'export/class/mac/work/1-double.ts': DOUBLE,
    'export/class/zipped.zip': zipSync({ 'work\\01-sums\\1-double.ts': strToU8(DOUBLE) }),
    'export/class/zip inside/upload.ZIP': zipSync({ '1-double.ts': strToU8(DOUBLE) }),
    'export/class/backup/01-sums/1-double.ts': DOUBLE,
    'export/class/backup/01-sums copy/1-double.ts': STARTER,
    'export/class/submission_metadata.yml': '',
    'export/class/1-double.ts': STARTER,
    'export/__MACOSX/class/._bom': '',
  })
  const { stderr } = await grade(folder, 'export', '--csv', 'marks.csv')
  const [heading, ...rows] = rowsIn(folder)
  expect(heading).toEqual(['Submission', '1.1 Double (3)', '1.2 Square (7)', 'Total', 'Out of', 'Notes'])
  expect(rows.map((row) => row.slice(1, 5))).toEqual(Array(12).fill(['3', '0', '3', '10']))
  expect(rows[1][5]).toBe('1.2: missing file; 01-sums/1-double.ts was marked, and not 01-sums copy/1-double.ts.')
  expect(stderr).toContain('12/12 submissions')
})

test('what cannot be marked earns nothing, and is named', async () => {
  const folder = folderWith({
    ...COURSE,
    'class/empty/notes.txt': '',
    'class/huge/1-double.ts': `${DOUBLE}//${'x'.repeat(300_000)}`,
    'class/link/notes.txt': '',
    'class/own checks/1-double.ts': STARTER,
    'class/own checks/checks/1-double.ts': COURSE['course/01-sums/checks/1-double.ts'].replace('[4], 8', '[4], 4'),
    'class/torn.zip': 'not a zip file',
  })
  symlinkSync(join(folder, 'course/01-sums/solutions/1-double.ts'), join(folder, 'class/link/1-double.ts'))
  await grade(folder, 'class', '--csv', 'marks.csv')
  expect(
    rowsIn(folder)
      .slice(1)
      .map((row) => [row[0], row[3], row[5]]),
  ).toEqual([
    ['empty', '0', '1.1, 1.2: missing file'],
    ['huge', '0', '1.1: unreadable file; 1.2: missing file'],
    ['link', '0', '1.1, 1.2: missing file'],
    ['own checks', '0', '1.2: missing file'],
    ['torn', '0', '1.1, 1.2: missing file; torn.zip cannot be read: it is cut short, damaged or not a zip file.'],
  ])
})

describe('a zip file that is cut short', () => {
  const cut = zipSync({ 'ana_11_700_1-double.ts': strToU8(DOUBLE) }).slice(0, -40)
  const WHY = 'cannot be read: it is cut short, damaged or not a zip file.'

  test('is an error when it is all that was given, and nothing is written', async () => {
    const folder = folderWith({ ...COURSE, 'class.zip': cut, 'marks.csv': 'earlier marks' })
    expect(await grade(folder, 'class.zip', '--csv', 'marks.csv')).toMatchObject({
      code: 1,
      stderr: `class.zip ${WHY}\n`,
    })
    expect(read(folder, 'marks.csv')).toBe('earlier marks')
  })

  test.each([
    ['ada.zip', 'ada.zip', '--gradescope'],
    ['ada/lab.zip', 'ada', '--csv'],
    ['ana_11_700_lab.zip', 'ana_11_700_lab.zip', '--csv'],
  ])("has a result when it is one student's: %s", async (file, given, flag) => {
    const folder = folderWith({ ...COURSE, [file]: cut })
    expect((await grade(folder, given, flag, 'result')).code).toBe(0)
    expect(read(folder, 'result')).toContain(WHY)
  })
})

test("a file that fails its zip's checksum is not marked", async () => {
  const changed = Buffer.from(
    zipSync({ '1-double.ts': strToU8(`${DOUBLE}// a`), '2-square.ts': strToU8(SQUARE) }, { level: 0 }),
  )
  changed.write('// b', changed.indexOf('// a'))
  const folder = folderWith({ ...COURSE, 'ada.zip': changed })
  const { stdout } = await grade(folder, 'ada.zip', '--details')
  expect(stdout).toMatch(/ 0\/3 +unreadable file: 1-double\.ts is damaged in ada\.zip\n.* 7\/7\n/)
})

test("a folder's name and a student's words stay text in every report", async () => {
  const names = ['=1+1', '@SUM(A1)', ' -2', 'a,"b";=c', '<b>&\u001b[31m\n\uFFFF']
  const code = String.raw`export const f = () => { throw new Error(']]></failure>\0\u001b[2J\ud800') }`
  const folder = folderWith({
    ...COURSE,
    ...Object.fromEntries(names.map((name) => [`class/${name}/1-double.ts`, code])),
  })
  const { stdout } = await grade(folder, 'class', '--csv', 'marks.csv', '--junit', 'out/junit.xml', '--details')
  const xml = read(folder, 'out/junit.xml')

  expect(rowsIn(folder).map(([name]) => name)).toEqual(
    expect.arrayContaining(["'=1+1", "'@SUM(A1)", "' -2", 'a,"b";=c']),
  )
  for (const text of [stdout, xml]) expect(text.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u)
  expect(xml).toContain('<testsuites name="teachpack grade" tests="10" failures="5" errors="5">')
  expect(xml).toContain('<testsuite name="&#60;b&#62;&#38;\\u001b[31m\\n\uFFFD"')
  expect(xml.match(/<\/failure>/g)).toHaveLength(5)
})

test("a site's download has each student's ID and lateness in every report, and names its strays", async () => {
  const folder = folderWith({
    ...COURSE,
    'class.zip': zipSync({
      'fieldana_11_700_1-double.ts': strToU8(DOUBLE),
      'fieldana_LATE_12_701_lab.zip': zipSync({ '2-square.ts': strToU8(SQUARE) }),
      '1-double (1).ts': strToU8(DOUBLE),
    }),
  })
  const { stdout } = await grade(folder, 'class.zip', '--csv', 'marks.csv', '--junit', 'junit.xml')
  expect(rowsIn(folder)).toEqual([
    ['Submission', '1.1 Double (3)', '1.2 Square (7)', 'Total', 'Out of', 'Notes', 'ID', 'Late', 'Submitted'],
    ['fieldana', '3', '0', '3', '10', '1.2: missing file', '11', 'on time', ''],
    ['fieldana', '0', '7', '7', '10', '1.1: missing file', '12', 'late', ''],
  ])
  expect(stdout).toMatch(/^fieldana +12 +0 +7 +7 +late; 1\.1: missing file$/m)
  expect(stdout).toContain('1-double (1).ts was passed over: nothing says whose it is.')
  expect(read(folder, 'junit.xml')).toMatch(/<testsuite name="fieldana \(12\)"[^]*"late" value="true"/)
  expect((await grade(folder, 'class.zip', '--gradescope', 'results.json')).stderr).toBe(
    "--gradescope takes one submission, but class.zip has 2 students' work.\n",
  )
})

test.each([[['3,4']], [['3 4']], [['3', '4']]])('--lesson %j builds the autograder for both', async (list) => {
  const folder = folderWith()
  const { stderr } = await runCli(['grade', '--lesson', ...list, '--autograder', 'a.zip'], folder)
  expect(stderr).toBe('Wrote a.zip, for lessons 3 and 4.\n')
  const { run_autograder } = unzipSync(readFileSync(join(folder, 'a.zip')))
  expect(Buffer.from(run_autograder).toString()).toContain('--lesson 3,4 ')
})

describe('Gradescope', () => {
  const entry = (number, name, score, max_score) => ({ number, name, score, max_score })

  test('results have an entry for each exercise, and keep hidden checks hidden', async () => {
    const folder = folderWith({
      ...COURSE,
      'ada/a/1-double.ts': STARTER,
      'ada/b/2-square.ts': 'export const f = () => 9',
    })
    await grade(folder, 'ada', '--gradescope', 'results/results.json')
    const results = JSON.parse(read(folder, 'results/results.json'))
    expect(results).toMatchObject({ score: 5, tests: [entry('1.1', 'Double', 0, 3), entry('1.2', 'Square', 5, 7)] })
    expect(results.tests[0].output).toBe('✗ gives 3 (0/3)\n    Call      f(4)\n    Expected  8\n    Got       4')
    expect(results.tests[1].output).toBe('✓ gives 5 (5/5)\n✗ gives 2 (0/2, hidden)')
  })

  test('a crash in a hidden check cannot tell what it was given', async () => {
    const code = 'export const f = (n) => { console.log(n); return n === 3 ? 9 : process.exit(n) }'
    const folder = folderWith({ ...COURSE, 'ada/2-square.ts': code })
    await grade(folder, 'ada', '--gradescope', 'results.json')
    expect(JSON.parse(read(folder, 'results.json')).tests[1].output).toBe(
      'No points (exit). It happened in a hidden check.',
    )
  })

  test('an empty submission still has results', async () => {
    const folder = folderWith({ ...COURSE, 'ada/.keep': '' })
    expect((await grade(folder, 'ada', '--gradescope', 'results.json')).code).toBe(0)
    expect(JSON.parse(read(folder, 'results.json'))).toMatchObject({ score: 0, tests: [{ score: 0 }, { score: 0 }] })
  })

  test.skipIf(process.platform === 'win32')('the autograder marks a submission, and holds no solutions', async () => {
    const folder = folderWith({ ...COURSE, 'submission/1-double.ts': DOUBLE })
    await grade(folder, '--autograder', 'autograder.zip')
    const files = unzipSync(readFileSync(join(folder, 'autograder.zip')))
    expect(Object.keys(files).slice(0, 2)).toEqual(['setup.sh', 'run_autograder'])
    expect(Object.keys(files).filter((name) => name.includes('solutions'))).toEqual([])

    for (const [name, bytes] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, 'source', name)), { recursive: true })
      writeFileSync(join(folder, 'source', name), bytes)
    }
    const { packages } = JSON.parse(read(folder, 'source/teachpack/package-lock.json'))
    const { dependencies } = JSON.parse(read(folder, 'source/teachpack/package.json'))
    const ours = JSON.parse(read(inPackage(), 'package-lock.json')).packages
    expect(read(folder, 'source/setup.sh')).toContain('npm ci ')
    expect(packages[''].dependencies).toEqual(dependencies)
    // Whichever machine makes the zip, it is built on Linux.
    for (const name of [...Object.keys(dependencies), '@esbuild/linux-x64', '@esbuild/linux-arm64'])
      expect(packages[`node_modules/${name}`].integrity, name).toBe(ours[`node_modules/${name}`].integrity)
    expect(packages['node_modules/prettier']).toBeUndefined()

    // This stands in for what setup.sh installs.
    symlinkSync(inPackage('node_modules'), join(folder, 'source/teachpack/node_modules'))
    await start('env', [`AUTOGRADER=${folder}`, 'bash', 'source/run_autograder'], folder).finished
    expect(JSON.parse(read(folder, 'results/results.json')).score).toBe(3)
  })
})

test.each([
  [['nowhere'], 'There is no file or folder named nowhere.'],
  [['empty'], 'empty has no exercise of the course in it, such as 1-double.ts.'],
  [['empty', '--lesson', '7'], 'There is no lesson 7. The course has 01-sums.'],
  [['--csv', 'marks.csv', '--autograder', 'a.zip'], 'grade expects a folder: one submission, or a folder of them.'],
  [['--verify', '--csv', 'marks.csv'], '--csv does not go with --verify.'],
  [['--verify', 'empty'], '--verify takes one course, but was given empty and course.'],
  [['--lesson', '1', 'sums', '--autograder', 'a.zip'], 'There is no file or folder named sums.'],
  [['empty', '--csv', 'empty'], 'empty is a folder, so the results cannot be written to it.'],
])('grade %j is refused', async (args, message) => {
  expect(await grade(folderWith({ ...COURSE, 'empty/.keep': '' }), ...args)).toMatchObject({
    code: 1,
    stderr: `${message}\n`,
  })
})

test("a fault in the instructor's checks stops the grading, and is not held against the student", async () => {
  const checks = `import { readFileSync } from 'node:fs'\nreadFileSync.name\n${COURSE['course/01-sums/checks/1-double.ts']}`
  const folder = folderWith({ ...COURSE, 'course/01-sums/checks/1-double.ts': checks, 'ada/1-double.ts': DOUBLE })
  expect(await grade(folder, 'ada')).toMatchObject({ code: 1, stderr: expect.stringContaining('checks/1-double.ts:1') })
})

test('--verify passes a sound lesson, and names each fault of an unsound one', async () => {
  expect((await runCli(['grade', 'course', '--verify'], folderWith(COURSE))).stdout).toBe('✓ 01-sums\n')
  const folder = folderWith({
    ...COURSE,
    'course/01-sums/1-double.ts': DOUBLE,
    'course/01-sums/two.ts': "export const TWO: number = 'two'",
    'course/01-sums/solutions/2-square.ts': SQUARE.replace('n * n', '9'),
    'course/01-sums/solutions/wrong.ts': "export default { '1-double': { a: ['n * 2', 'n + n'], b: ['n * 3', ''] } }",
    'course/01-sums/solutions/pictures.ts': "export default { sum: '<svg/>' }",
  })
  const { code, stdout } = await runCli(['grade', 'course', '--verify'], folder)
  expect(code).toBe(1)
  for (const fault of [
    '1-double: the starter earns points',
    '1-double: the wrong answer "a" earns full marks',
    '1-double: the wrong answer "b" cannot be made: the solution has \'n * 3\' 0 times',
    '2-square: the solution does not earn full marks',
    '2-square: solutions/wrong.ts should have at least 2',
    "Type error: Type 'string' is not assignable",
    'pictures/sum.svg is not what pictures.ts draws',
  ])
    expect(stdout).toContain(fault)
})
