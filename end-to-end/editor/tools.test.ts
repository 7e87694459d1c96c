import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { launchChromium, noChromium } from '../../test-support/chromium.js'
import { folderWith, runCli, startSite } from '../../test-support/cli.js'
import * as editor from '../../test-support/editor.js'

const { append, codeIn, fileTabs, picture, press, problems, runCode, setCode, upload } = editor

const WITH_EXAMPLES = `import { checkExpect } from 'teachpack'
import { circle, text } from 'teachpack/image'
const double = (n: number) => n + 2
checkExpect(double(2), 4)
checkExpect(double(5), 10)
checkExpect(text('a', 20, 'red'), text('a', 20, 'red'))
checkExpect(circle(5, 'solid', 'red'), circle(5, 'solid', 'blue'))
export default text('ran', 20, 'red')
`

const RACE = {
  'universe.ts': `import { makeBundle, universe } from 'teachpack'
export default universe(0, { onNew: (n) => makeBundle(n), onMsg: (n) => makeBundle(n + 1) })`,
  'world.ts': `import { bigBang, makePackage } from 'teachpack'
import { text } from 'teachpack/image'
export default bigBang(false, { toDraw: (sent) => text(sent ? 'sent' : 'ready', 20, 'red'), onKey: (sent) => sent || makePackage(true, 'mine') })`,
  'explore.ts': 'export default { always: ({ universe }: { universe: number }) => universe < 2 }',
}

const MISTAKES = [
  "import { bigBang } from 'teachpack'\nexport default bigBang(0, { toDraw: (n) => circle(n, 'solid', 'red') })\n",
  "import { circle } from 'teachpack/image'\nconst size: number = 'big'\nexport default circle(9, 'solid', 'red')\n",
  "import { circle } from 'teachpack/image'\nexport const f = () => circle(9, 'soild', 'red')\nexport default circle(9, 'solid', 'red')\n",
  "import { bigBang } from 'teachpack'\nimport { text } from 'teachpack/image'\nconst tick = (s: { n: number }) => s.m\nexport default bigBang({ n: 0 }, { toDraw: () => text('a', 9, 'red'), onKey: tick })\n",
]

describe.skipIf(noChromium)("the editor's tools", () => {
  let site, browser
  beforeAll(async () => {
    ;[site, browser] = await Promise.all([startSite(['serve', 'war']), launchChromium()])
  })
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())))
  afterAll(() => browser.close())
  const open = (query) => editor.openEditor(browser, editor.editorAt(site, query))
  const tab = async (page, name) => {
    await page.getByRole('tab', { name }).click()
    return page.getByRole('tabpanel', { name })
  }

  test('TypeScript comes after the first picture, stops no run, and says what the command line says', async () => {
    const page = await open()
    await press(page, 'Run')
    await picture(page).waitFor()
    const early = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name))
    expect(early.filter((name) => /types\.js|declarations/.test(name))).toEqual([])

    for (const code of MISTAKES) {
      const run = await startSite(['run', 'world.ts'], folderWith({ 'world.ts': code }))
      const [, words, line] = await run.waitFor(/(Type error: [^]*?)\nat world\.ts:(\d+)/)
      await run.stop()
      await setCode(page, code)
      await expect
        .poll(() => problems(page).getByRole('listitem').allTextContents())
        .toContain(`world.ts:${line}${words}`)
    }
    await press(page, 'Run')
    await picture(page, /"a"|\ba\b/).waitFor()
  })

  test('the starters and their tests have no type errors, and a syntax error is told as it is typed', async () => {
    const page = await open('?name=Ada&starter=game-for-two')
    await fileTabs(page).getByText('game.test.ts').click()
    await append(page, "\nexport const wrong: number = ''")
    await problems(page).getByText('Type error').waitFor()
    expect(await problems(page).getByRole('listitem').count()).toBe(1)
    await append(page, '\nconst = 3')
    await problems(page).getByText('Syntax error').waitFor()
  })

  test('a run says what is true: of an export that gives nothing, of an old mistake, and of a broken bot', async () => {
    const page = await open('?name=Ada&lesson=01-images')
    await runCode(page, 'function flag() {}\nexport default flag()')
    await page.getByText('What stands after "export default" gives nothing').waitFor()
    await runCode(page, "throw new Error('old news')")
    await problems(page).getByText('old news').waitFor()
    await setCode(page, '// mended')
    await problems(page).getByText('That was before your last change').waitFor()
    await press(page, 'Check')
    await problems(page).waitFor({ state: 'detached' })

    await page.goto(editor.editorAt(site, '?starter=small-for-two'))
    await press(page, 'Files')
    await page.getByLabel('Name of a new file').fill('bot')
    await press(page, 'New file')
    await fileTabs(page).getByText('bot.ts').waitFor()
    await setCode(page, "import './nothing'")
    await fileTabs(page).getByText('world.ts').click()
    await press(page, 'Run')
    await problems(page).getByText('No bot can be added').waitFor()
    await picture(page, /Press any key/)
      .nth(1)
      .waitFor()
    await page.keyboard.press('a')
    await (await tab(page, 'Steps')).getByText('-10').first().waitFor()
  })

  test('completion imports a name, and hover and F1 show our docs', async () => {
    const page = await open()
    await runCode(page, "const n: number = ''")
    await problems(page).getByText('Type error').waitFor()
    await setCode(page, 'export default ')
    await page.keyboard.type('besid')
    await page.getByRole('option', { name: /^beside\s*teachpack/ }).click()
    expect(await codeIn(page)).toBe("import { beside } from 'teachpack/image'\nexport default beside")
    await page.keyboard.press('F1')
    await page.locator('.cm-tooltip-hover .help p').first().waitFor()
    await setCode(page, "import { bigBang } from 'teachpack'\nbigBang")
    await page
      .locator('.cm-line')
      .last()
      .hover({ position: { x: 30, y: 8 } })
    await page.locator('.cm-tooltip-hover .help', { hasText: /bigBang[^]*world/ }).waitFor()
  })

  test('examples show by their lines after a run, and the same file works under run and test', async () => {
    const page = await open()
    await runCode(page, WITH_EXAMPLES)
    await picture(page, 'ran').waitFor()
    await expect
      .poll(() => page.locator('.cm-line .example').allTextContents())
      .toEqual(['✓', '✗ got 7', '✓', expect.stringContaining('✗ got an image')])
    await (await tab(page, 'Examples')).getByText('2 of 4 examples pass.').waitFor()

    const folder = folderWith({ 'world.ts': WITH_EXAMPLES })
    const tested = await runCli(['test'], folder)
    expect(tested).toMatchObject({ code: 1, stdout: expect.stringContaining('2 of 4 examples pass.') })
    expect(tested.stdout).toContain('An example fails:\nExpected  10\nGot       7\nat world.ts:5:1')
    const run = await startSite(['run', '.'], folder)
    await run.waitFor(/Got {7}7\nat world\.ts:5:1[^]*2 of 4 examples pass/)
    await run.stop()
    const mended = folderWith({ 'world.ts': WITH_EXAMPLES.replace('n + 2', 'n * 2').replace('blue', 'red') })
    expect(await runCli(['test'], mended)).toMatchObject({ code: 0, stdout: 'All 4 examples pass.\n' })
  })

  test("a program's own function named checkExpect is not taken for examples", async () => {
    const folder = folderWith({
      'own.test.ts': `import { existsSync } from 'node:fs'
import { expect, test } from 'vitest'
const checkExpect = (got: unknown, wanted: unknown) => expect(got).toBe(wanted)
test('mine', () => checkExpect(existsSync('own.test.ts'), true))`,
    })
    const { code, stdout } = await runCli(['test'], folder)
    expect([code, stdout]).toEqual([0, expect.stringContaining('1 passed')])
    expect(stdout).not.toMatch(/examples/)
  })

  test('an example that fails costs no points, under test or grade', async () => {
    const flag = `import { checkExpect } from 'teachpack'
import { beside, rectangle } from 'teachpack/image'
export const flag = (h: number, ...colours: string[]) => beside(...colours.map((c) => rectangle(h / 2, h, 'solid', c)))
checkExpect(1, 2)`
    const folder = folderWith({ '01-images/1-flag.ts': flag })
    expect((await runCli(['test', '01-images/1-flag.ts'], folder)).stdout).toMatch(
      /10\/10[^]*The example fails[^]*full marks/,
    )
    expect((await runCli(['grade', '01-images', '--lesson', '1'], folder)).stdout).toMatch(/A flag.*10\/10/)
  })

  test('the prompt knows what is not exported, shows pictures, and can be stopped', async () => {
    const page = await open('?name=Ada&starter=game-for-two')
    await setCode(
      page,
      "import * as O from 'fp-ts/Option'\nconst { secret } = { secret: 21 }\nconsole.log('noise')\nfunction boom() {\n  throw new Error('no')\n}",
    )
    const prompt = await tab(page, 'Prompt')
    const last = prompt.getByRole('listitem').last()
    async function ask(typed) {
      await prompt.getByLabel('Expression').fill(typed)
      await page.keyboard.press('Enter')
      await last.getByText(`› ${typed}`).waitFor()
    }
    for (const [typed, answer] of [
      ['secret * 2', '42'],
      ['const both = { secret, over: isOver(EMPTY) }', /secret: 21, over: false/],
      ['O.isSome(O.some(both.secret));', 'true'],
      ['nobody', /nobody is not defined/],
      ['1 +', /Unexpected|Expected/],
      ['boom()', /no world\.ts:5/],
    ]) {
      await ask(typed)
      await last.locator('pre').getByText(answer).waitFor()
    }
    await ask("circle(secret, 'solid', 'red')")
    await last.getByRole('img', { name: /red circle/ }).waitFor()
    expect(await prompt.textContent()).not.toContain('noise')
    await ask("/(a+)+$/.test('a'.repeat(60) + '!')")
    await press(page, 'Stop')
    await last.getByText('Stopped.').waitFor()
  })

  test("Check runs a project's tests, and a run that goes wrong can be stepped through", async () => {
    const page = await open('?name=Ada&starter=game-for-two')
    await press(page, 'Check')
    await page.getByRole('tabpanel', { name: 'Tests' }).getByText('5 of 5 tests passed.').waitFor()

    await upload(page, 'race', {
      ...RACE,
      'race.test.ts': `import { circle } from 'teachpack/image'
import { explore } from 'teachpack/testing'
import { describe, expect, test } from 'vitest'
import universe from './universe'
import world from './world'
describe('sums', () => test.each([1, 2])('%i is one', (n) => expect({ n }).toEqual({ n: 1 })))
test('colours', () => expect(circle(5, 'solid', 'red')).toEqual(circle(5, 'solid', 'blue')))
test('one winner', () => expect(explore(universe, { Ada: world, Bob: world }, { keys: [' '], always: (now) => now.universe < 2 })).toBeSafe())
test.skip('later', () => {})`,
      'broken.test.ts': "throw new Error('at the top')",
    })
    await press(page, 'Check')
    const tests = page.getByRole('tabpanel', { name: 'Tests' })
    await tests.getByText('1 of 5 tests passed, and 1 skipped.').waitFor()
    const item = (name) => tests.getByRole('listitem').filter({ hasText: name })
    expect(await item('sums > 2 is one').textContent()).toMatch(/race\.test\.ts:6[^]*to deeply equal/)
    expect(await item('at the top').textContent()).toContain('broken.test.ts:1')
    await item('colours').getByRole('img').waitFor()
    await item('one winner').getByRole('button', { name: 'Step through it' }).click()
    await press(page, 'To the end')
    expect(await page.getByRole('region', { name: 'The universe' }).locator('pre').textContent()).toBe('2')
  })

  test('the explorer agrees with the command line, shows its progress, and steps through the run', async () => {
    const page = await open()
    await upload(page, 'race', RACE)
    const explorer = await tab(page, 'Explorer')
    await press(page, 'Explore')
    const headline = await explorer.locator('.fails > b').textContent()
    expect((await runCli(['explore', '.'], folderWith(RACE))).stdout).toContain(headline)
    await press(page, 'Step through it')
    const ada = page.getByRole('region', { name: 'Ada' })
    await ada.getByRole('img', { name: /ready/ }).waitFor()
    await press(page, 'To the end')
    await ada.getByRole('img', { name: /sent/ }).waitFor()
    await press(page, 'Close')

    await page.goto(editor.editorAt(site, '?starter=game-for-two'))
    await tab(page, 'Explorer')
    await explorer.getByLabel('Keys').fill('1,2,3,4,5,6,7')
    await press(page, 'Explore')
    await explorer.getByText(/Exploring: [\d,]+ states/).waitFor()
    await press(page, 'Stop')
    await explorer.getByText('Stopped.').waitFor()
  })
})
