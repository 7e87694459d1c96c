import { join } from 'node:path'
import { expect, test } from 'vitest'
import { exerciseNames, givenFiles, lessonsIn, lessonText } from '../classroom/grading/lessons.js'
import { typeCheck } from '../compile/node/type-check.js'
import { folderWith, runCli } from '../test-support/cli.js'

const lessons = lessonsIn()

test.each(lessons)(
  '$name: solutions earn full marks, starters none, wrong answers less, and the pictures are fresh',
  async ({ name, folder }) => {
    expect(await runCli(['grade', folder, '--verify'])).toEqual({ code: 0, stdout: `✓ ${name}\n`, stderr: '' })
  },
  300_000,
)

test('every lesson has three exercises or more, and a picture', async () => {
  const { stdout } = await runCli(['grade', folderWith(), '--csv', 'marks.csv'])
  for (const { number, folder } of lessons) {
    expect(stdout).toMatch(new RegExp(`^${number}\\.3 `, 'm'))
    expect(lessonText(folder)).toMatch(/!\[.+\]\(pictures\//)
  }
})

test('no two exercises have the same name, so that a file handed in alone can be placed', () => {
  const names = lessons.flatMap(({ folder }) => exerciseNames(folder))
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([])
})

test('the code in the lessons type-checks, each block as a file of its lesson', async () => {
  const given = lessons.flatMap((lesson) =>
    givenFiles(lesson).map(({ path, read }) => [`${lesson.name}/${path}`, read()]),
  )
  const blocks = lessons.flatMap(({ name, folder }) =>
    [...lessonText(folder).matchAll(/^```ts\n([^]*?)^```/gm)].map(([, code], at) => [
      `${name}/block-${at + 1}.ts`,
      `${code}export {}\n`,
    ]),
  )
  const copy = folderWith(Object.fromEntries([...given, ...blocks]))
  expect(blocks.length).toBeGreaterThan(0)
  expect(await typeCheck(blocks.map(([path]) => join(copy, path)))).toEqual([])
})
