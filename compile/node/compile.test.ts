import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith } from '../../test-support/cli.js'
import { programOf } from '../program.js'
import { compile } from './compile.js'

/** Compiles a main.ts that imports this rules.ts. The folder's name has all that a source map must escape. */
function compileFor(kind, rules) {
  const texts = { 'main.ts': "export { default } from './é #1 100%/rules'", 'é #1 100%/rules.ts': rules }
  const files = (path) => (path in texts ? { path, text: () => texts[path] } : undefined)
  if (kind === 'sandbox') return compile('main.ts', { kind, files })
  const entry = join(folderWith(texts), 'main.ts')
  return compile(entry, { kind, main: `export { default } from ${JSON.stringify(entry)}` })
}

const inRules = (line, code) => ({ file: expect.stringMatching(/(^|\W)é #1 100%.rules\.ts$/), line, code })

test.each(['process', 'page', 'sandbox'])('for the %s, a mistake has its kind and its line', async (target) => {
  for (const [code, kind] of [
    ['const = 1', 'syntax'],
    ["import './nowhere'", 'import'],
    ["import 'teachpack/imag'", 'import'],
  ]) {
    const { left } = await compileFor(target, `export default 1\n${code}`)
    expect(left).toMatchObject([{ kind, place: inRules(2, code) }])
  }
})

test.each(['page', 'sandbox'])('for the %s, so has a name that a library lacks', async (target) => {
  const code = "import { circel } from 'teachpack/image'"
  expect((await compileFor(target, `${code}\nexport default circel`)).left).toMatchObject([
    {
      kind: 'import',
      message: 'No matching export in "teachpack/image" for import "circel". Did you mean "circle"?',
      place: inRules(1, code),
    },
  ])
})

test.each(['process', 'page', 'sandbox'])("for the %s, the code leads back to the student's line", async (target) => {
  const line = 'export default () => Math.hypot(3, 4)'
  const { code, map } = programOf(await compileFor(target, `type Unused = number\n\n${line}`))
  const before = code.slice(0, code.indexOf('Math.hypot')).split('\n')
  const at = `at compiled.js:${before.length}:${before.at(-1).length + 1}`
  expect(map.placeInStack(`Error\n    ${at}`, 'compiled.js')).toEqual({ ...inRules(3, line), column: 22 })
  expect(map.withPlaces(`No.\n${at}`, 'compiled.js')).toContain(`rules.ts:3:22\n  3 | ${line}`)
})
