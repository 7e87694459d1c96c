// Every export, clause, option and flag is a promise. To add one on purpose, run this test with -u. Never take one away.
import { readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import * as t from 'io-ts'
import { expect, test, vi } from 'vitest'
import { bigBang, padHandler, protocol, universe } from '../index.js'
import { exercise, explore, sequenceDiagram, simulate } from '../testing/index.js'
import { editModel, GAME, makeModel } from '../universe/model/index.js'
import { continuous, limited, powerPlay, roundOrder, snatch, turnOrder } from '../universe/progression/index.js'
import { referee, tableCodecs } from '../universe/referee/index.js'
import { mount } from '../world/browser/index.js'
import { emptyImage } from '../world/image/index.js'
import { commandLine } from './cli/command-line.js'
import { connect, serve } from './node.js'
import { inPackage, MANIFEST } from '../compile/installation.js'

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

const entries = Object.entries(MANIFEST.exports).filter(([, { types }]) => types !== undefined)

vi.stubGlobal('HTMLElement', class {})
const WORLD = bigBang(0, { toDraw: () => emptyImage })
const UNIVERSE = universe(0, {})
const editing = (work) => editModel(makeModel(), {}, work)
const playing = (type) => (fields) => powerPlay(turnOrder(['Ada']), { type, ...fields })

/** A way to hand an object to each function that takes one with names of our choosing. */
const TAKERS = {
  'clauses of bigBang': (clauses) => bigBang(0, clauses),
  'clauses of universe': (clauses) => universe(0, clauses),
  'clauses of padHandler': padHandler,
  'options of serve': (options) => serve(UNIVERSE, options),
  'limits of serve': (limits) => serve(UNIVERSE, { limits }),
  'options of connect': (options) => connect(WORLD, options),
  'options of mount': (options) => mount(WORLD, new HTMLElement(), options),
  'options of simulate': (options) => simulate(UNIVERSE, { Ada: WORLD }, options),
  'fields of a cue': (cue) => simulate(UNIVERSE, { Ada: WORLD }, { script: [cue] }),
  'options of explore': (options) => explore(UNIVERSE, { Ada: WORLD }, options),
  'options of sequenceDiagram': (options) => sequenceDiagram(simulate(UNIVERSE, { Ada: WORLD }).trace, options),
  'fields of an exercise': exercise,
  'fields of a check': (check) => exercise({ title: 'Any', checks: [check] }),
  'rules of referee': (rules) => referee(protocol(tableCodecs({ move: t.null, view: t.null })), rules),
  'options of turnOrder': (options) => turnOrder([], options),
  'options of roundOrder': (options) => roundOrder([], options),
  'options of snatch': (options) => snatch([], options),
  'options of limited': (options) => limited([], options),
  'options of continuous': (options) => continuous([], options),
  'fields of an add-moves or take-moves power': playing('add-moves'),
  'fields of a skip power': playing('skip'),
  'fields of a listener': (fields) => editing((edit) => edit.addListener({ on: GAME, ...fields })),
  'fields of an action': (fields) => editing((edit) => edit.addAction({ on: GAME, ...fields })),
}

/** The names that a function takes. It lists them when it is given one that is like none of them. */
async function namesTakenBy(take) {
  const { message } = await Promise.resolve({ '??????????': 1 })
    .then(take)
    .catch((error) => error)
  const [, list] = /(?: are|: expects) ([\w, ]+?)(?:\.$|, but)/.exec(message)
  return list.split(/, | and | or /)
}

test('the public names are those on the list', async () => {
  const sections = [
    ...entries.map(([path, { types }]) => [`import from 'teachpack${path.slice(1)}'`, exportsOf(inPackage(types))]),
    ...(await Promise.all(Object.entries(TAKERS).map(async ([heading, take]) => [heading, await namesTakenBy(take)]))),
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

test('the manual names every export, as code', async () => {
  const pages = readdirSync(inPackage('docs')).filter((name) => name.endsWith('.md'))
  const code = pages.flatMap((name) => readFileSync(inPackage('docs', name), 'utf8').match(/^```.*?^```|`[^`\n]+`/gms))
  const named = new Set(code.join(' ').match(/\w+/g))
  const exported = entries.flatMap(([, { types }]) => exportsOf(inPackage(types)))
  expect(exported.filter((name) => !named.has(name))).toEqual([])
})
