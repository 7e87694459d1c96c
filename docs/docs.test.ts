// The code in the docs is compiled, and run where it is a test. A block whose first line is `// name.ts` has that name.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { inPackage } from '../compile/node/installation.js'
import { describeProblem } from '../compile/problem.js'
import { typeCheck } from '../compile/node/type-check.js'
import { folderWith, runCli } from '../test-support/cli.js'

const manual = readdirSync(inPackage('docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`)
const pages = ['README.md', ...manual].map((path) => ({ path, text: readFileSync(inPackage(path), 'utf8') }))

const blocks = pages.flatMap(({ path, text }) =>
  [...text.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code], at) => {
    const name = /^\/\/ ([\w./-]+\.ts)\b/.exec(code)?.[1] ?? `block-${at + 1}.ts`
    return [`${path.replace(/\.md$/, '')}/${name}`, `${code}\nexport {}\n`]
  }),
)
const folder = folderWith(Object.fromEntries(blocks))

test('every block of TypeScript compiles', async () => {
  expect(new Map(blocks).size).toBe(blocks.length)
  expect(blocks.length).toBeGreaterThan(20)
  expect((await typeCheck(blocks.map(([name]) => join(folder, name)))).map(describeProblem)).toEqual([])
})

test('every test in them passes', async () => {
  const { code, stdout, stderr } = await runCli(['test'], folder)
  expect(code, stdout + stderr).toBe(0)
})

test('every link leads somewhere, and the README links to every page', () => {
  const anchorsOf = (file) =>
    [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    )
  const broken = pages.flatMap(({ path, text }) =>
    [...text.replace(/^```.*?^```|`[^`\n]*`/gms, '').matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)].flatMap(
      ([link, target, anchor]) => {
        const file = target === '' ? inPackage(path) : inPackage(dirname(path), target)
        return existsSync(file) && (anchor === undefined || anchorsOf(file).includes(anchor))
          ? []
          : [`${path}: ${link}`]
      },
    ),
  )
  expect(broken).toEqual([])
  expect(manual.filter((path) => !pages[0].text.includes(`(${path})`))).toEqual([])
})
