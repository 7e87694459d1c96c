import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, relative } from 'node:path'
import { runInThisContext } from 'node:vm'
import * as E from 'fp-ts/lib/Either.js'
import { beforeAll, describe, expect, test } from 'vitest'
import { exportedNames } from '../../../compile/node/editor-code.js'
import { inPackage } from '../../../compile/node/installation.js'
import { suppliedFile } from '../../../compile/node/libraries.js'
import { describeProblems } from '../../../compile/problem.js'
import { runLinked } from '../../../compile/run-linked.js'
import { describeFault } from '../../../core/program/fault.js'
import { makeSeed, randomInt } from '../../../core/program/seed.js'
import { allLibraries } from '../../../editor/inside/all-libraries.js'
import { takeStep } from '../../../universe/room-rules.js'
import { runnerOf } from '../../../universe/runner.js'
import { startWorld, stepWorld } from '../../../world/step.js'
import { compileGame } from '../compiling/compile-game.js'
import { LACKING } from '../compiling/lacks.js'
import { engineScripts } from '../lanes.js'
import { Engine } from './engine.js'
import { loadGame } from './load-game.js'

let engine, names
beforeAll(async () => {
  engine = new Engine(await engineScripts())
  names = new Map(Object.entries(await exportedNames()))
})

function compiled(texts, entries) {
  const result = compileGame({ texts, entries }, names)
  if (E.isLeft(result)) throw new Error(describeProblems(result.left))
  return result.right
}

const ROOMY = { stepMilliseconds: 30_000, roomBytes: 16e6, print() {}, onEnd() {} }

describe('both engines send the same mail', () => {
  const textsBelow = (folder) =>
    readdirSync(folder, { recursive: true })
      .filter((path) => path.endsWith('.ts'))
      .map((path) => [path, readFileSync(join(folder, path), 'utf8')])
  const solved = (lesson) => new Map([...textsBelow(lesson), ...textsBelow(join(lesson, 'solutions'))])
  const gamesIn = (project, texts) =>
    readdirSync(project)
      .filter((name) => existsSync(join(project, name, 'universe.ts')) && !/^(tabletop|rude)$/.test(name))
      .map((name) => [relative(inPackage(), join(project, name)), name, texts])
  const games = [
    ...gamesIn(inPackage('games'), new Map(textsBelow(inPackage('games')))),
    ...readdirSync(inPackage('lessons'))
      .filter((name) => /^\d/.test(name))
      .flatMap((name) => gamesIn(inPackage('lessons', name), solved(inPackage('lessons', name)))),
  ]

  function inV8({ code }) {
    runInThisContext(code)
    return runLinked((name) => allLibraries[name] ?? createRequire(import.meta.url)(suppliedFile(name))).default
  }

  test('War, Spoons, Floes and each solution are among the games', () => {
    expect(games.map(([path]) => path)).toEqual(
      expect.arrayContaining([
        'games/war',
        'games/spoons',
        'games/floes',
        'lessons/06-bundles/2-ring',
        'lessons/10-spoons/4-secrets',
      ]),
    )
  })

  test.each(games)('%s', async (_, folder, texts) => {
    const [universe, world, bot] = ['universe', 'world', 'bot'].map((role) => `${folder}/${role}.ts`)
    const code = compiled(texts, { universe, world, bot: texts.has(bot) ? bot : undefined })
    const runners = [runnerOf(inV8(code.universe)), (await loadGame(engine, { ...code, edition: '' }, ROOMY)).runner]
    const programs = [code.world, code.bot ?? code.world].map(inV8)
    let seed = makeSeed(folder)
    const pick = (items) => items[([, seed] = randomInt(seed, items.length))[0]]
    const upTo = (count) => Array.from({ length: count }, (_, at) => at)
    let moments = runners.map((runner) => runner.start(makeSeed(1)).right.moment)
    const worlds = new Map()
    let answers = 0

    function inUniverse(event) {
      const steps = runners.map((runner, at) => takeStep(runner, moments[at], event))
      moments = steps.map(({ outcome }) => outcome.moment)
      const [v8, quick] = steps.map(({ outcome, fault }) =>
        JSON.parse(
          JSON.stringify({
            ...outcome,
            moment: { ...outcome.moment, state: 0, worlds: [...outcome.moment.worlds] },
            fault: fault?.message,
          }),
        ),
      )
      expect(quick).toEqual(v8)
      if (event.type !== 'new') answers += v8.mails.length
      for (const { to, message } of v8.mails) if (worlds.has(to)) worlds.get(to).inbox.push(message)
      for (const gone of v8.disconnects) worlds.delete(gone)
    }
    function inWorld(me, event) {
      const player = worlds.get(me)
      const stepped = stepWorld(player.program, player.moment, event)
      if (E.isLeft(stepped)) return
      player.moment = stepped.right.moment
      if (stepped.right.message !== undefined)
        inUniverse({ type: 'message', world: me, message: stepped.right.message })
    }

    for (let turn = 0, joins = 0; turn < 1500 && !moments[0].stopped; turn++) {
      const me = pick([...worlds.keys(), 'nobody'])
      if (worlds.size < 2 || turn === 3) {
        const [world, program] = [`P${++joins}#${joins}`, programs[joins % 2]]
        worlds.set(world, { program, inbox: [], moment: startWorld(program, makeSeed(joins)).right.moment })
        inUniverse({ type: 'new', world })
        if (worlds.has(world)) inWorld(world, { type: 'connect', me: world })
      } else if (me === 'nobody') inUniverse({ type: 'tick' })
      else if (turn % 700 > 695) {
        worlds.delete(me)
        inUniverse({ type: 'disconnect', world: me })
      } else {
        for (const message of worlds.get(me).inbox.splice(0))
          if (worlds.has(me)) inWorld(me, { type: 'receive', message })
        const key = {
          type: 'key',
          key: pick([' ', '\r', '1', '2', '3', '4', '5', 'a', 'b', 'p', 's', 'g', 'up', 'left']),
        }
        const mouse = {
          type: 'mouse',
          x: pick(upTo(600)),
          y: pick(upTo(400)),
          kind: pick(['button-down', 'drag', 'button-up']),
        }
        for (const event of pick([[key], [key], [mouse], Array(12).fill({ type: 'tick' })]))
          if (worlds.has(me)) inWorld(me, event)
      }
    }
    expect(answers).toBeGreaterThan(3)
  })
})

describe('a published universe', () => {
  async function room(body, options = {}) {
    const text = `import { makeBundle, makeMail, universe } from 'teachpack'
export default universe<any>({ count: 0, kept: [] }, {
  onMsg(state, world, message: any) {
    if (message === 'count') return makeBundle({ ...state, count: state.count + 1 }, [makeMail(world, state.count)]);
    ${body}
    return state
  },
})`
    const code = compiled(new Map([['universe.ts', text]]), { universe: 'universe.ts' })
    const { runner } = await loadGame(engine, { ...code, edition: '' }, { ...ROOMY, ...options })
    function open() {
      let { moment } = takeStep(runner, runner.start(makeSeed(1)).right.moment, { type: 'new', world: 'Ada#1' }).outcome
      return (message) => {
        const { outcome, fault } = takeStep(runner, moment, { type: 'message', world: 'Ada#1', message })
        moment = outcome.moment
        return fault === undefined ? outcome.mails[0]?.message : describeFault(fault)
      }
    }
    return Object.assign(open(), { another: open })
  }

  test.each([
    ['a loop', 'while (true) {}'],
    ['a loop that catches', 'for (;;) try { for (;;) {} } catch {}'],
    ['a loop that takes the guard away', '(globalThis as any).__guard = undefined; for (;;) {}'],
    ['a regular expression', "/(a+)+b/.test('a'.repeat(60))"],
  ])('is stopped in %s, at its line, and goes on from its last state', async (_, body) => {
    const say = await room(body, { stepMilliseconds: 1000 })
    expect(say('count')).toBe(0)
    expect(say('go')).toMatch(/^onMsg: the function did not finish in 1 second.*at universe\.ts:5:/s)
    expect(say('count')).toBe(1)
  })

  test.each([
    ['long arrays', 'const all = []; for (;;) all.push(new Array(100000).fill(1))'],
    ['small objects', 'let all: any = null; for (;;) all = { all }'],
    ['a typed array', 'new Uint8Array(1e9)'],
  ])('is refused memory for %s', async (_, body) => {
    const say = await room(body)
    expect(say('count')).toBe(0)
    expect(say('go')).toMatch(/^onMsg: the function needed more than the 16 MB .*at universe\.ts:\d/s)
    expect(say('count')).toBe(1)
  })

  test('has a budget of memory for each room, which a state that grows uses up', async () => {
    const say = await room('return { ...state, kept: [...state.kept, new Uint8Array(3e6)] }')
    const other = say.another()
    expect([1, 2, 3, 4, 5].map(() => say('grow'))).toEqual(Array(5).fill(undefined))
    expect(say('grow')).toContain('needed more than the 16 MB')
    expect([1, 2, 3, 4, 5].map(() => other('grow'))).toEqual(Array(5).fill(undefined))
    expect(say('count')).toBe(0)
  })

  test('that recurs for ever has an ordinary fault, and a thousand calls deep it has none', async () => {
    const say = await room(
      'const deep = (n: number): number => (n === 0 ? 0 : 1 + deep(n - 1)); return makeBundle(state, [makeMail(world, deep(message))])',
    )
    expect(say(1000)).toBe(1000)
    expect(say(-1)).toMatch(/stack.*at universe\.ts:5:/is)
  })

  test('is ended in a built-in that cannot be interrupted', async () => {
    const ends = []
    const say = await room("new Array(2e9) + ''", { stepMilliseconds: 500, onEnd: (why) => ends.push(why) })
    expect(say('go')).toMatch(/did not finish.*at universe\.ts:\d/s)
    expect(ends).toEqual(['stuck'])
  })

  test('has no name that leads outside, and nothing that we say it lacks', async () => {
    const say = await room(
      `const outer = (console.log as any).constructor('return this')()
       return makeBundle(state, [makeMail(world, [outer === globalThis, ...Object.getOwnPropertyNames(globalThis)])])`,
    )
    const [isOwn, ...globals] = say('go')
    expect(isOwn).toBe(true)
    expect(globals).toContain('Math')
    expect(globals.filter((name) => LACKING.has(name) || /^(std|os|scriptArgs|print|Deno)$/.test(name))).toEqual([])
  })

  test('shares no variable with another game', async () => {
    const body =
      'const seen = (Math as any).mark ?? 0; (Math as any).mark = message; return makeBundle(state, [makeMail(world, seen)])'
    const [one, other] = [await room(body), await room(body)]
    expect([one(7), one(8), other(9)]).toEqual([0, 7, 0])
  })

  test('that answers in our place reaches nobody outside its room, and cannot break the server', async () => {
    const say = await room('JSON.stringify = () => message')
    const moment = { stopped: false, ticking: false, open: true, seed: { seed: [1, 2, 3, 4] }, ticksLeft: null }
    const forged = (runs) =>
      JSON.stringify({ value: { moment, isSame: true, runs, disconnects: ['Bob#2'], notes: [] } })
    expect(
      say(
        forged([
          { to: ['Bob#2'], message: 'stray' },
          { to: ['Ada#1'], message: 'own' },
        ]),
      ),
    ).toBe('own')
    for (const answer of [
      'null',
      '{',
      '{"fault":3}',
      forged([{ to: ['Ada#1'] }]),
      forged('deep').replace('"deep"', `[{"to":["Ada#1"],"message":${'['.repeat(9000)}${']'.repeat(9000)}}]`),
    ])
      expect(say(answer)).toContain('Something that teachpack needs has been changed')
    expect(say(forged([{ to: Array(1000).fill('Ada#1'), message: 'x'.repeat(10_000) }]))).toContain(
      'more than 2 MB of mail',
    )
  })

  test('prints a bounded number of lines', async () => {
    const lines = []
    const say = await room("for (let n = 0; n < 1000; n++) console.log('line', { n })", {
      print: (line) => lines.push(line),
    })
    say('go')
    expect([lines[1], lines.length]).toEqual(['line { n: 1 }', 50])
  })

  test('may use fp-ts', async () => {
    const text = `import { makeBundle, makeMail, universe } from 'teachpack'\nimport * as A from 'fp-ts/Array'\nexport default universe(0, { onNew: (n, w) => makeBundle(n, [makeMail(w, A.reverse([1, 2]))]) })`
    const { runner } = await loadGame(engine, compiled(new Map([['u.ts', text]]), { universe: 'u.ts' }), ROOMY)
    expect(
      runner.step(runner.start(makeSeed(1)).right.moment, { type: 'new', world: 'A#1' }).right.mails[0].message,
    ).toEqual([2, 1])
  })
})

describe('compiling', () => {
  const compile = (line) =>
    compiled(
      new Map([
        ['universe.ts', `export default 1;\n${line}`],
        ['world.ts', 'export default new Intl.Locale("en")'],
      ]),
      { universe: 'universe.ts', world: 'world.ts' },
    )

  test.each([
    'structuredClone({})',
    'new Intl.NumberFormat()',
    'globalThis.setTimeout(() => {})',
    'const f = () => new TextEncoder()',
    'process.env',
    'const o = { crypto }',
  ])('says that QuickJS cannot do %s', (line) =>
    expect(() => compile(line)).toThrow(/runs in QuickJS, which has no \w+\..*at universe\.ts:2:/s),
  )

  test('lets the same words pass as types, fields and variables, and in the world', () => {
    expect(
      compile(
        'let a: URL | undefined; const o = { fetch: 1 }; o.fetch; const f = (process: number) => process; type Event = 1; let e: Event',
      ).remarks,
    ).toEqual([])
    expect(compile('(1000).toLocaleString()').remarks).toMatchObject([{ kind: 'remark', place: { line: 2 } }])
  })

  test.each([
    inPackage('package.json'),
    '../package.json',
    '../../../../../../etc/passwd',
    'node:fs',
    'teachpack/node',
    'esbuild',
  ])('finds no %s', (path) => expect(() => compile(`import x from '${path}'\nx`)).toThrow(/^Import error/))
})
