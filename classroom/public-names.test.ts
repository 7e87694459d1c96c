// Every export, clause, option, flag, environment variable and route on the list is a promise.
// To add one on purpose, run this test with -u. Never take one away.
import { readdirSync, readFileSync } from 'node:fs'
import { API, SignatureKind } from 'typescript/sync'
import { afterAll, expect, test, vi } from 'vitest'
import { inPackage, MANIFEST } from '../compile/node/installation.js'
import { WORK_SOCKET } from '../editor/project/calls.js'
import { CALLS } from '../test-support/calls-with-options.js'
import { BIN, start } from '../test-support/cli.js'
import { PROBE_PATH } from '../universe/server/probe.js'
import { commandLine } from './cli/commands/index.js'

const entries = Object.entries(MANIFEST.exports).filter(([, { types }]) => types !== undefined)
const CALLS_FILE = inPackage('test-support/calls-with-options.ts')

// The compiler reads the built declarations, as it does for a student who imports teachpack.
const compiler = new API()
afterAll(() => compiler.close())
const program = compiler.createProgram([CALLS_FILE, ...entries.map(([, { types }]) => inPackage(types))], {
  strict: true,
})
const { checker } = program.getProject()

const exportedSymbols = (file) => checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
const exportsOf = (file) => exportedSymbols(file).map(({ name }) => name)

/** For each heading of CALLS, the names in the declared type of its object. A union has those of all its members. */
function declaredOptions() {
  const [calls] = exportedSymbols(CALLS_FILE)
  return checker.getPropertiesOfType(checker.getTypeOfSymbol(calls)).map((call) => {
    const [signature] = checker.getSignaturesOfType(checker.getTypeOfSymbol(call), SignatureKind.Call)
    const type = checker.getNonNullableType(checker.getParameterType(signature, 0))
    const fields = (type.isUnionType() ? type.getTypes() : [type]).flatMap((each) => checker.getPropertiesOfType(each))
    return [call.name, [...new Set(fields.map(({ name }) => name))]]
  })
}

/** Each variable of ours that the built package names. */
function environmentVariables() {
  const files = readdirSync(inPackage('dist'), { recursive: true }).filter((name) => name.endsWith('.js'))
  const code = files.map((name) => readFileSync(inPackage('dist', name), 'utf8')).join('\n')
  return [...new Set(code.match(/\bTEACHPACK_[A-Z\d_]+/g))]
}

/** Routes that only our own pages ask for. A page comes from the same server, so these may change with it. */
const ONLY_FOR_OUR_PAGES = [
  /\.\w+$|\/:(file|path)\b/,
  /^\/_teachpack\/(editor|gallery|console\/class)\//,
  /^\/_teachpack\/console\/(headcount|overview|room|journal)$/,
]

/** The routes of a running server. Those that are answered before its site is asked must show that they answer. */
async function routes() {
  const preload = new URL('../test-support/print-routes.mjs', import.meta.url).href
  const server = start(process.execPath, ['--import', preload, BIN, 'serve', 'war', '--port', '0'])
  const [origin] = await server.waitFor(/http:\/\/localhost:\d+(?=\s)/)
  const early = [PROBE_PATH, '/socket.io/', `${WORK_SOCKET}/`]
  for (const path of early) {
    const response = await fetch(`${origin}${path}?EIO=4&transport=polling`)
    expect(await response.text(), path).toMatch(/"(sid|games)":/)
  }
  const site = JSON.parse(/^Routes: (.*)$/m.exec((await server.stop()).stdout)[1])
  const paths = [...new Set(site.filter(({ method }) => method === 'GET').map(({ path }) => path))]
  return [...early, ...paths.filter((path) => !ONLY_FOR_OUR_PAGES.some((pattern) => pattern.test(path)))]
}

const flagsOf = (command) => command.options.map(({ flags }) => flags)

/** A command with its flags, and then each command below it. */
const commandsIn = (command, above = []) => [
  [[...above, command.name(), command.usage()].join(' '), flagsOf(command)],
  ...command.commands.flatMap((below) => commandsIn(below, [...above, command.name()])),
]

test('the public names are those on the list', async () => {
  const sections = [
    ...entries.map(([path, { types }]) => [`import from 'teachpack${path.slice(1)}'`, exportsOf(inPackage(types))]),
    ...declaredOptions(),
    ...commandsIn(commandLine()),
    ['environment variables', environmentVariables()],
    ['routes of teachpack serve', await routes()],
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

test('every declared option is known when the program runs', async () => {
  vi.stubGlobal('HTMLElement', class {})
  for (const [heading, names] of declaredOptions()) {
    // The first unknown name is the one that is refused. With one at the end, no call goes on to do anything.
    const errorFrom = (options) =>
      Promise.resolve({ ...options, nonsense: 1 })
        .then(CALLS[heading])
        .catch(String)
    expect(await errorFrom({}), heading).toContain("'nonsense'")
    for (const name of names) expect(await errorFrom({ [name]: undefined }), heading).not.toContain(`'${name}'`)
  }
})

test('the manual names every export, as code', async () => {
  const pages = readdirSync(inPackage('docs')).filter((name) => name.endsWith('.md'))
  const code = pages.flatMap((name) => readFileSync(inPackage('docs', name), 'utf8').match(/^```.*?^```|`[^`\n]+`/gms))
  const named = new Set(code.join(' ').match(/\w+/g))
  const exported = entries.flatMap(([, { types }]) => exportsOf(inPackage(types)))
  expect(exported.filter((name) => !named.has(name))).toEqual([])
})
