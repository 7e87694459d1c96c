// Every export, clause and flag is a promise. To add one on purpose, run this test with -u. Never take one away.
import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { UNIVERSE_SIDE } from '../universe/program.js'
import { WORLD_SIDE } from '../world/program.js'
import { commandLine } from './command-line.js'
import { inPackage, MANIFEST } from './package.js'

/** The values and types that a declaration file exports. */
function exportsOf(file) {
  const text = readFileSync(file, 'utf8')
  const declared = [...text.matchAll(/^export (?:declare )?(?:function|const|class|interface|type) (\w+)/gm)].map(
    ([, name]) => name,
  )
  const listed = [...text.matchAll(/^export (?:type )?\{([^}]*)\}/gm)].flatMap(
    ([, names]) => names.match(/\w+(?=\s*(,|$))/g) ?? [],
  )
  const starred = [...text.matchAll(/^export \* from '(.*)\.js'/gm)].flatMap(([, path]) =>
    exportsOf(join(dirname(file), `${path}.d.ts`)),
  )
  return [...new Set([...declared, ...listed, ...starred])]
}

test('the public names are those on the list', async () => {
  const entries = Object.entries(MANIFEST.exports).filter(([, { types }]) => types !== undefined)
  const sections = [
    ...entries.map(([path, { types }]) => [`import from 'teachpack${path.slice(1)}'`, exportsOf(inPackage(types))]),
    ...[WORLD_SIDE, UNIVERSE_SIDE].map(({ name, rules }) => [`clauses of ${name}`, Object.keys(rules)]),
    ...commandLine().commands.map((command) => [
      `teachpack ${command.name()} ${command.usage()}`,
      command.options.map(({ flags }) => flags),
    ]),
  ]
  const list = sections
    .map(([heading, names]) => [heading, ...names.toSorted().map((name) => `  ${name}`)].join('\n'))
    .join('\n\n')
  await expect(`${list}\n`).toMatchFileSnapshot('public-names.txt')

  for (const [path, { types, default: built }] of entries) {
    expect(exportsOf(inPackage(types)), path).toEqual(
      expect.arrayContaining(Object.keys(await import(inPackage(built)))),
    )
  }
})
