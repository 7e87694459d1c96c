// What a submission cannot do to the grader: take its time, fill its memory, or read what is not its own.
import { readFileSync, symlinkSync, truncateSync } from 'node:fs'
import { join } from 'node:path'
import { zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { folderWith, runCli } from '../../test-support/cli.js'
import { inPackage } from '../../compile/node/installation.js'
import { textOf } from './file-text.js'
import { fileAt } from './files.js'
import { COURSE, DOUBLE, SQUARE } from './fixtures/course.js'
import { submissionAt } from './submissions.js'

describe('a time-out', () => {
  const LOOPING = `const half = (n) => { for (let at = 0; at < 500; at++) n /= 2; return n }
export function f(n: number) {
  try {
    while (n > 0) half(n)
  } catch {}
  return n * 2
}`

  test('names the call and the line, in the terminal and in feedback.html', async () => {
    const folder = folderWith({ ...COURSE, 'course/01-sums/1-double.ts': LOOPING })
    const { stdout } = await runCli(['test', 'course/01-sums'], folder)
    for (const said of [stdout, readFileSync(join(folder, 'course/01-sums/feedback.html'), 'utf8')])
      expect(said).toMatch(
        /did not finish in 5 seconds.*\n.*gives 3.*\n *The call was f\(4\)\.\n *at 1-double\.ts:4:5\n/,
      )
  })

  test('in a hidden check costs the exercise, and tells nothing of the check', async () => {
    const square = 'export function f(n) {\n  console.log(n)\n  while (n > 100);\n  return n * n\n}'
    const folder = folderWith({ ...COURSE, 'ada/1-double.ts': DOUBLE, 'ada/2-square.ts': square })
    const { stdout } = await runCli(
      ['grade', 'ada', '--course', 'course', '--seconds', '3', '--details', '--gradescope', 'out.json'],
      folder,
    )
    const results = readFileSync(join(folder, 'out.json'), 'utf8')
    expect(JSON.parse(results).tests.map(({ score }) => score)).toEqual([3, 0])
    expect(stdout).toMatch(/time limit[^]*It happened in a hidden check/)
    expect(stdout + results).not.toMatch(/777|2-square\.ts:\d/)
  })
})

describe('what is too large is refused unread', () => {
  // Node cannot read a file of this size at once, so trying to would be told in other words. It takes no room on the disk.
  const HUGE = 3 * 2 ** 30

  test('a zip file, alone or in a folder, and a file of code', () => {
    const folder = folderWith({ 'ada.zip': '', 'bob/work.zip': '', 'bob/1-double.ts': '' })
    for (const file of ['ada.zip', 'bob/work.zip', 'bob/1-double.ts']) truncateSync(join(folder, file), HUGE)
    expect(submissionAt(join(folder, 'ada.zip')).notes).toEqual(['ada.zip cannot be read: it is larger than 200 MB.'])
    const { notes, files } = submissionAt(join(folder, 'bob'))
    expect(notes).toEqual(['work.zip cannot be read: it is larger than 200 MB.'])
    expect(() => textOf(fileAt('1-double.ts', files))).toThrow('1-double.ts is larger than 256 kB.')
  })

  test('a file in a zip file', () => {
    const folder = folderWith({ 'ada.zip': zipSync({ '1-double.ts': new Uint8Array(2 ** 20) }) })
    const [file] = submissionAt(join(folder, 'ada.zip')).files
    const read = () => expect.unreachable()
    expect(() => textOf({ ...file, read })).toThrow('1-double.ts is larger than 256 kB.')
  })
})

test("a submission reads its own pictures and its lesson's, and no others", async () => {
  const picture = readFileSync(inPackage('world/image/fixtures/files/flag.jpg'))
  const loading = (path) => `import { beside, bitmapFile, imageToColorList, text } from 'teachpack/image'
imageToColorList(beside(bitmapFile('${path}'), text('é', 12, 'red')))\n${DOUBLE}`
  const reads = {
    'Ada, Zoë': 'class/Ada, Zoë/own.jpg',
    copy: 'class/Ada, Zoë/own.jpg',
    lesson: 'course/01-sums/given.jpg',
    link: 'class/link/own.jpg',
    private: 'private.jpg',
  }
  const folder = folderWith({
    ...COURSE,
    ...Object.fromEntries(
      ['class/Ada, Zoë/own.jpg', 'course/01-sums/given.jpg', 'private.jpg'].map((path) => [path, picture]),
    ),
    ...Object.fromEntries(
      Object.entries(reads).flatMap(([name, path]) => [
        [`class/${name}/1-double.ts`, loading(path)],
        [`class/${name}/2-square.ts`, SQUARE],
      ]),
    ),
  })
  symlinkSync(join(folder, 'private.jpg'), join(folder, 'class/link/own.jpg'))
  const { stdout } = await runCli(['grade', 'class', '--course', 'course', '--details'], folder)
  const pointsOf = (name) => new RegExp(`^${name} +(\\d+) `, 'm').exec(stdout)?.[1]
  expect(Object.keys(reads).map(pointsOf), stdout).toEqual(['3', '0', '3', '0', '0'])
  expect(stdout).toContain("cannot load 'private.jpg': it is not among the pictures that this program may read.")
})
