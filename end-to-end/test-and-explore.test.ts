import { readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { stripVTControlCharacters } from 'node:util'
import { describe, expect, test } from 'vitest'
import { launchChromium, noChromium } from '../test-support/chromium.js'
import { folderWith, runCli, start, startCli } from '../test-support/cli.js'
import { PACKAGE_ROOT } from '../compile/node/installation.js'

async function run(args, folder) {
  const { code, stdout, stderr } = await runCli(args, folder)
  return { code, output: stripVTControlCharacters(stdout + stderr) }
}

const FAULTY = {
  'rules.ts': `type Unused = {
  readonly types: 'move the lines about'
}

export function steer(y: number, key: string): any {
  if (key === 'a') return y
}
`,
  'world.ts': `import { bigBang } from 'teachpack'
import { circle } from 'teachpack/image'
import { steer } from './rules'

interface AlsoUnused {
  readonly types: 'do so here too'
}

export default bigBang<number>(0, {
  toDraw: () => circle(5, 'solid', 'red'),
  onKey: steer,
  onTick: (y: number): number =>
    (y as any).fall(),
})
`,
}

describe('teachpack test', () => {
  test('needs no set-up, supplies the libraries and matchers, and leaves nothing behind', async () => {
    const folder = folderWith({
      'tsconfig.json': '{ "extends": "./from-another-machine.json" }',
      'all.test.ts': `import { expect, test } from 'vitest'
        import * as E from 'fp-ts/Either'
        import { pipe } from 'fp-ts/lib/function.js'
        import * as t from 'io-ts'
        import { iworld1, makeBundle, makeMail } from 'teachpack'
        test('libraries', () => expect(pipe(t.number.decode(1), E.isRight)).toBe(true))
        test('matchers', () => expect(makeBundle(0, [makeMail(iworld1, 1)])).toMail(iworld1, 1))`,
    })
    expect(await run(['test', folder])).toEqual({ code: 0, output: expect.stringContaining('2 passed') })
    expect(readdirSync(folder).sort()).toEqual(['all.test.ts', 'tsconfig.json'])
  })

  test("a fault fails, at the student's own line", async () => {
    const tests = `import { test } from 'vitest'
      import { simulate } from 'teachpack/testing'
      import Ada from './world'
      test('a handler that throws', () => void simulate(null, { Ada }))
      test('one that produces nothing', () => void simulate(null, { Ada }, { script: [{ at: 0, world: 'Ada', key: 'b' }] }))`
    const { code, output } = await run(['test'], folderWith({ ...FAULTY, 'world.test.ts': tests }))
    expect(code).toBe(1)
    expect(output).toMatch(/❯ world\.ts:13:\d+/)
    expect(output).toMatch(/❯ rules\.ts:5:\d+/)
    expect(output).not.toContain('core/call')
  })

  test('names an import that its library does not have', async () => {
    const { code, output } = await run(
      ['test'],
      folderWith({
        'dot.ts': "import { Image, circel } from 'teachpack/image'\nexport const dot = (): Image => circel(5)",
        'dot.test.ts': "import { test } from 'vitest'\nimport { dot } from './dot'\ntest('dot', () => void dot())",
      }),
    )
    expect([code, output]).toEqual([
      1,
      expect.stringMatching(/for import "circel"\. Did you mean "circle"\?\nat dot\.ts:1:17/),
    ])
  })

  test('remarks on code that does nothing, and still passes', async () => {
    const folder = folderWith({
      'keys.ts': "export function press(key: string) {\n  if (key = 'left') return -1\n  return 1\n}",
      'keys.test.ts': `import { expect, test } from 'vitest'
        import { press } from './keys'
        test('left', () => expect(press('left')).toBe(-1))`,
    })
    const output = expect.stringMatching(/Remark: A single = gives key .*\nat keys\.ts:2:7/)
    expect(await run(['test'], folder)).toEqual({ code: 0, output })
  })

  test('says so when there are no tests', async () => {
    expect(await run(['test'], folderWith(FAULTY))).toEqual({
      code: 1,
      output: expect.stringContaining('There are no tests in'),
    })
  })

  test('--watch runs them again after a change', async () => {
    const tests = `import { expect, test } from 'vitest'\nimport n from './n'\ntest('n', () => expect(n).toBe(2))`
    const folder = folderWith({ 'n.ts': 'export default 1', 'n.test.ts': tests })
    const watching = startCli(['test', '--watch'], folder)
    await watching.waitFor(/1 failed[^]*Watching for file changes/)
    writeFileSync(join(folder, 'n.ts'), 'export default 2')
    await watching.waitFor(/1 passed/)
  })
})

const COOKIES = {
  'universe.ts': `import { makeBundle, makeMail, universe } from 'teachpack'
    export default universe<number>(1, {
      onMsg: (n, world, message) => (message === 'taken' ? n - 1 : makeBundle(n, [makeMail(world, n > 0)])),
    })`,
  'world.ts': `import { bigBang, makePackage } from 'teachpack'
    import { text } from 'teachpack/image'
    export default bigBang<string>('idle', {
      toDraw: (state) => text(state, 20, 'black'),
      onKey: (state) => (state === 'idle' ? makePackage('</script><b>asking', 'any?') : state),
      onReceive: (_, isThere) => (isThere ? makePackage('eating', 'taken') : 'hungry'),
    })`,
  'explore.ts': 'export default { always: ({ universe }: { universe: number }) => universe >= 0 }',
}

describe('teachpack explore', () => {
  test('exits with 1 and a diagram on a finding, 0 when safe, and 2 when incomplete', async () => {
    const folder = folderWith(COOKIES)
    const results = await Promise.all(
      [[], ['--worlds', '1'], ['--worlds', '1', '--max-states', '2']].map((flags) =>
        run(['explore', folder, ...flags]),
      ),
    )
    expect(results).toEqual([
      { code: 1, output: expect.stringMatching(/Bob presses ' '[^]*state: -1\n\nbroken: at step 12/) },
      { code: 0, output: expect.stringMatching(/safe: [^]*at most 3 messages in flight/) },
      { code: 2, output: expect.stringContaining('incomplete: ') },
    ])
  })

  test('with no conditions given, it finds faults and a game that cannot end', async () => {
    expect((await run(['explore', '.'], folderWith(FAULTY))).output).toMatch(/broken: [^]*rules\.ts:5/)
    const universe = COOKIES['universe.ts'].replace('onMsg', 'stopWhen: (n) => n < 0, onMsg')
    const folder = folderWith({ 'world.ts': COOKIES['world.ts'], 'universe.ts': universe })
    expect(await run(['explore', folder])).toEqual({ code: 1, output: expect.stringContaining('stuck: ') })
  })

  /** Two players count to three under a referee, whose clock runs for a countdown. The world moves on the key m. */
  const counting = ({ order = 'turnOrder(seats)', seats = 2, stopWhen = "stopWhen: (s) => s === 'over'," }) => ({
    'protocol.ts': `import * as t from 'io-ts'
      import { protocol } from 'teachpack'
      import { tableCodecs } from 'teachpack/referee'
      export default protocol(tableCodecs({ move: t.null, view: t.number }))`,
    'universe.ts': `import { right } from 'fp-ts/Either'
      import { afterMove, limited, turnOrder } from 'teachpack/progression'
      import { referee } from 'teachpack/referee'
      import count from './protocol'
      export default referee(count, {
        seats: { min: ${seats}, max: ${seats} },
        autoStart: 1,
        deal: (seats) => ({ n: 0, progression: ${order} }),
        play: ({ n, progression }, seat) => right({ n: n + 1, progression: afterMove(progression, seat) }),
        view: ({ n }) => n,
        outcome: ({ n }) => (n === 3 ? { winners: [], reason: 'Three.' } : null),
      })`,
    ...Object.fromEntries(
      Object.entries({
        'bot.ts':
          'onReceive: (s, news) => (news.mayMove?.includes(news.you) ? makePackage(s, MOVE) : (news.phase ?? s))',
        'world.ts': `onReceive: (s, news) => (news.mayMove?.includes(news.you) ? 'go' : (news.phase ?? s)),
          onKey: (s, key) => (s === 'go' && key === 'm' ? makePackage('gone', MOVE) : s)`,
      }).map(([name, clauses]) => [
        name,
        `import { makePackage } from 'teachpack'
        import { emptyImage } from 'teachpack/image'
        import count from './protocol'
        const MOVE = { type: 'move', move: null }
        export default count.bigBang('', {
          toDraw: () => emptyImage, onConnect: (s) => makePackage(s, { type: 'ready' }), ${stopWhen} ${clauses} })`,
      ]),
    ),
  })
  const ONE_MOVE_EACH = 'limited(seats, { moves: 1 })'

  test.each([
    ['a deadlock', { order: ONE_MOVE_EACH }, ['--bots'], 1, /^stuck: finished cannot be reached at all/m],
    ['one with no stopWhen', { order: ONE_MOVE_EACH, stopWhen: '' }, ['--bots'], 1, /^stuck: /m],
    ['one that no key gets out of', { order: ONE_MOVE_EACH }, [], 1, /^stuck: /m],
    ['a sound game', {}, ['--bots'], 0, /^safe: .*finished can be reached/m],
    ['one that waits for a key', {}, [], 0, /^unchecked: [^]*waiting for another key/m],
    ['one that waits for a third player', { seats: 3 }, ['--bots'], 0, /^unchecked: [^]*more players/m],
  ])('a game with a clock is stuck only if nothing could free it: %s', async (_, parts, flags, code, words) => {
    const explored = await run(['explore', '.', ...flags], folderWith(counting(parts)))
    expect(explored).toEqual({ code, output: expect.stringMatching(words) })
  })

  test('says that only the space bar was tried, unless keys were named', async () => {
    const explored = async (...flags) => (await run(['explore', '.', ...flags], folderWith(COOKIES))).output
    expect(await explored()).toContain('Only the space bar was tried')
    expect(await explored('--keys', 'space')).not.toContain('Only the space bar')
  })

  test.each([
    [['--keys', 'spacebar'], {}, "--keys: expects keys such as space,enter,left,a, but was given 'spacebar'."],
    [
      [],
      { 'explore.ts': 'export default { allways: () => true }' },
      "explore.ts: has no option named 'allways'. Did you mean always?",
    ],
    [['--bots'], {}, 'has no bot.ts'],
  ])('names bad input: %j', async (flags, files, message) => {
    const folder = folderWith({ ...COOKIES, ...files })
    expect(await run(['explore', '.', ...flags], folder)).toEqual({ code: 1, output: expect.stringContaining(message) })
  })

  test.skipIf(noChromium)('--page steps through the run, with every picture', async () => {
    const folder = folderWith(COOKIES)
    await run(['explore', '.', '--page', 'run.html'], folder)
    const browser = await launchChromium()
    try {
      const page = await browser.newPage()
      await page.goto(pathToFileURL(join(folder, 'run.html')).href)
      const states = () => page.locator('section pre').allTextContents()
      const pictures = () =>
        page
          .locator('img:visible')
          .evaluateAll((all) => all.map((img) => img.naturalWidth > 0 && decodeURIComponent(img.src)))
      expect(await states()).toEqual(['1', "'idle'", "'idle'"])
      for (let step = 0; step < 4; step++) await page.keyboard.press('ArrowRight')
      expect(await states()).toEqual(['1', "'</script><b>asking'", "'idle'"])
      await page.getByRole('slider').fill('12')
      expect(await states()).toEqual(['-1', "'eating'", "'eating'"])
      await expect.poll(pictures).toEqual([expect.stringContaining('eating'), expect.stringContaining('eating')])
    } finally {
      await browser.close()
    }
  })
})

test('teachpack/testing works in plain Node', async () => {
  const program = `import { universe } from 'teachpack'
    import { explore } from 'teachpack/testing'
    console.log(explore(universe(0, {}), {}).verdict)`
  const { stdout } = await start(process.execPath, ['--input-type=module', '-e', program], PACKAGE_ROOT).finished
  expect(stdout).toBe('safe\n')
})

test('a search that would run out of memory says so instead', async () => {
  const program = `import { bigBang } from 'teachpack'
    import { explore } from 'teachpack/testing'
    const Ada = bigBang([], { toDraw: () => 0, onKey: (log, key) => [...log, ...Array(300).fill(key)] })
    console.log(explore(null, { Ada }, { keys: ['a', 'b'], maxSeconds: 100, randomRuns: 0 }).summary)`
  const flags = ['--max-old-space-size=200', '--input-type=module', '-e', program]
  expect((await start(process.execPath, flags, PACKAGE_ROOT).finished).stdout).toContain('limit of memory')
})
