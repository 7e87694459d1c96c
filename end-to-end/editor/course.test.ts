import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { filesIn } from '../../classroom/grading/files.js'
import { givenFiles, lessonsIn } from '../../classroom/grading/lessons.js'
import { launchChromium, noChromium } from '../../test-support/chromium.js'
import { folderWith, runCli, startSite } from '../../test-support/cli.js'
import { download, editorAt, openEditor, press, problems, setCode, upload } from '../../test-support/editor.js'

const contents = (files) => Object.fromEntries(files.map(({ path, read }) => [path, read()]))

const checksOf = (name, number) => `import { exercise, expectCall } from 'teachpack/testing'
const run = (work) => expectCall(work.double, [${number}], ${number * 2})
export default exercise({ title: 'Double', checks: [{ name: '${name}', points: 1, run }] })`

const OWN_COURSE = {
  'course/01-double/README.md': '# 1. Doubling\n\nWrite `double`. <script>alert(1)</script>',
  'course/01-double/1-double.ts': 'export const double = (n: number) => 0\n',
  'course/01-double/checks/1-double.ts': checksOf('doubles two', 2),
  'course/01-double/hidden/1-double.ts': checksOf('doubles a secret', 7654321),
  'course/01-double/solutions/1-double.ts': 'export const double = (n: number) => n * 2 // 7654321\n',
}

describe.skipIf(noChromium)('the course in the editor', () => {
  let site, browser
  beforeAll(async () => {
    ;[site, browser] = await Promise.all([startSite(['serve', 'war']), launchChromium()])
  })
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())))
  afterAll(() => browser.close())

  /** Each exercise's words and pictures. */
  const sectionsIn = (page) =>
    page
      .locator('.exercise')
      .evaluateAll((sections) =>
        sections.map((section) => [
          section.textContent,
          ...[...section.querySelectorAll('img')].map(({ src }) => decodeURIComponent(src)),
        ]),
      )

  async function checked(page) {
    await press(page, 'Check')
    await page.locator('#tool-Marks [aria-busy=false]').waitFor()
    return sectionsIn(page)
  }

  async function fromCommand(files, name) {
    const folder = folderWith(
      Object.fromEntries(Object.entries(files).map(([path, bytes]) => [`${name}/${path}`, bytes])),
    )
    const { code } = await runCli(['test', name], folder)
    const page = await (await browser.newContext()).newPage()
    await page.setContent(readFileSync(join(folder, name, 'feedback.html'), 'utf8'))
    return { code, sections: await sectionsIn(page) }
  }

  test.each(lessonsIn())(
    '$name: Check agrees with teachpack test, for the starters and the solutions',
    async (lesson) => {
      const page = await openEditor(browser, editorAt(site, `?name=Ada&lesson=${lesson.name}`))
      await page
        .getByRole('complementary', { name: 'Lesson' })
        .getByRole('heading', { name: lesson.title })
        .first()
        .waitFor()
      const starters = contents(givenFiles(lesson))
      const solutions = { ...starters, ...contents(filesIn(join(lesson.folder, 'solutions'))) }
      for (const files of [starters, solutions]) {
        if (files === solutions) await upload(page, lesson.name, files)
        const { code, sections } = await fromCommand(files, lesson.name)
        expect(code).toBe(files === solutions ? 0 : 1)
        expect(await checked(page)).toEqual(sections)
      }
    },
  )

  test('it agrees too when the work is broken', async () => {
    const [lesson] = lessonsIn()
    const page = await openEditor(browser, editorAt(site))
    const files = {
      ...contents(givenFiles(lesson)),
      '1-flag.ts': 'export const flag = (\n',
      '2-signal.ts': "console.log('here', 1)\nconst x = 1\nthrow new Error('no')\n",
      '3-sunset.ts': 'export function sky() {\n  while (true) {}\n}\n',
    }
    await upload(page, lesson.name, files)
    const [{ sections }, found] = await Promise.all([fromCommand(files, lesson.name), checked(page)])
    expect(found.slice(1)).toEqual(sections.slice(1))
    expect(found[0][0]).toMatch(/Syntax error[^]*1-flag\.ts:\d/)
  })

  test("lesson 12's prototype is played with its scripts, and a mistake in it marks its line", async () => {
    const page = await openEditor(browser, editorAt(site, '?name=Ada&lesson=12-prototypes'))
    await press(page, '4-orchard/prototype.yaml')
    await press(page, 'Run')
    const [ada, other] = ['Ada', 'Player 2'].map((name) => page.getByTitle(name, { exact: true }).contentFrame())
    await ada.getByRole('button', { name: 'Take a seat' }).click()
    await press(page, 'Player 2')
    await other.getByRole('button', { name: 'Take a seat' }).click()
    await page.getByRole('region', { name: 'Table' }).getByRole('button', { name: 'Ada' }).click()
    await ada.getByRole('button', { name: /^start/i }).click()
    await ada.getByText('Wages').first().waitFor()

    await setCode(page, 'version: 1\nname: Mine\ndekcs: []\n')
    await press(page, 'Run')
    await problems(page)
      .getByText(/4-orchard\/prototype\.yaml:3.*dekcs/)
      .waitFor()
  })

  test("an instructor's own course is offered, and neither its solutions nor its hidden checks reach a browser", async () => {
    const folder = folderWith(OWN_COURSE)
    const own = await startSite(['serve', 'war', '--course', 'course'], folder)
    const page = await (await browser.newContext()).newPage()
    const bodies = []
    page.on('response', (response) => bodies.push(response.text().catch(() => '')))
    await page.goto(editorAt(own, '?name=Ada&lesson=01-double'))
    await page.getByText('<script>alert(1)</script>').waitFor()
    await setCode(page, 'export const double = (n: number) => n + n')
    expect((await checked(page))[0][0]).toMatch(/1\/1[^]*✓ doubles two/)
    const files = await download(page)
    expect(Object.keys(files).toSorted()).toEqual([
      '01-double/1-double.ts',
      '01-double/README.md',
      '01-double/checks/1-double.ts',
    ])
    expect((await runCli(['test', '01-double'], folderWith(files))).code).toBe(0)

    const asked = ['solutions/1-double.ts', 'hidden/1-double.ts', 'Hidden/1-double.ts', 'x%2F..%2Fhidden%2F1-double.ts']
    for (const home of ['lessons', 'editor/lessons'])
      for (const path of asked)
        expect((await fetch(`${own.url}/_teachpack/${home}/01-double/${path}`)).status).toBe(404)
    expect((await Promise.all(bodies)).filter((body) => /7654321|doubles a secret/.test(body))).toEqual([])

    writeFileSync(join(folder, 'course/01-double/README.md'), '# 1. Double\n\nMended in class.')
    await page.reload()
    await page.getByText('Mended in class.').waitFor()
    await own.stop()
  })
})
