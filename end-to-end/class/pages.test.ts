// Publishing, the gallery and the class's pages, in real Chromium.
import { readFileSync } from 'node:fs'
import { unzipSync } from 'fflate'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { inPackage } from '../../compile/node/installation.js'
import { launchChromium, noChromium } from '../../test-support/chromium.js'
import { counter, startClass } from '../../test-support/class.js'
import {
  append,
  codeIn,
  editorAt,
  fileTabs,
  openEditor,
  picture,
  press,
  saved,
  setCode,
} from '../../test-support/editor.js'

const counting = (clause) => `import { bigBang } from 'teachpack'
import { text } from 'teachpack/image'
export default bigBang(0, { toDraw: (n) => text('count ' + n, 30, 'red'), ${clause} })`
const METRONOME = `import { makeBundle, makeMail, universe } from 'teachpack'
export default universe([], {
  onNew: (worlds, world) => [...worlds, world],
  onTick: (worlds) => makeBundle(worlds, worlds.map((world) => makeMail(world, 'tick'))),
})`

describe.skipIf(noChromium)('a class on one server', () => {
  let browser
  beforeAll(async () => (browser = await launchChromium()))
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())))
  afterAll(() => browser.close())

  async function visit(address) {
    const context = await browser.newContext({ viewport: { width: 1366, height: 680 } })
    context.setDefaultTimeout(60_000)
    const page = await context.newPage()
    await page.goto(address)
    return page
  }
  const dialog = (page) => page.getByRole('dialog')
  const inDialog = (page, name) => dialog(page).getByRole('button', { name, exact: true }).click()

  test('a game goes from the editor to the gallery, two play it, and they are offered its next version', async () => {
    const site = await startClass()
    const ada = await openEditor(browser, editorAt(site, '?name=Ada&starter=small-for-two'))
    await press(ada, 'Publish')
    await ada.getByLabel('Title').fill('Tug <b>of</b> war')
    await inDialog(ada, 'Publish')
    const link = await dialog(ada)
      .getByRole('link', { name: /tug-b-of-b-war-/ })
      .getAttribute('href')

    const bob = await visit(`http://class.test:${site.port}`)
    await bob.getByRole('link', { name: 'Gallery' }).click()
    await expect.poll(() => bob.locator('img.cover').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0)
    await bob.getByRole('link', { name: 'Play Tug <b>of</b> war by Ada' }).click()
    await bob.getByLabel('Your name').fill('Bob')
    await press(bob, 'Play')
    const code = await bob.locator('.room b').filter({ hasText: /./ }).textContent()
    const cy = await visit(`http://class.test:${site.port}/${code}`)
    await cy.getByLabel('Your name').fill('Cy')
    await press(cy, 'Play')
    await cy.getByText('Connected').waitFor()
    const knot = (page) => page.locator('canvas').evaluate((canvas) => canvas.toDataURL())
    await picture(bob).waitFor()
    const before = await knot(bob)
    await cy.keyboard.press('a')
    await expect.poll(() => knot(bob)).not.toBe(before)
    await press(bob, 'Invite')
    await bob.getByRole('img', { name: `A QR code for ${link}/${code}` }).waitFor()
    await press(bob, 'Close')

    await ada.getByRole('img', { name: /Sequence diagram.*pull/s }).waitFor()
    await ada.getByText('1 room in play will end').or(ada.getByText('Published.')).waitFor()
    await inDialog(ada, 'Close')
    await setCode(
      ada,
      readFileSync(inPackage('classroom/starters/small-for-two/world.ts'), 'utf8').replace(
        'Press any key',
        'Second try',
      ),
    )
    await press(ada, 'Publish')
    await ada.getByText('1 room in play will end').waitFor()
    await inDialog(ada, 'Publish again')
    await bob.getByText('A new version of this game has been published.').first().waitFor()
    await press(bob, 'Play again')
    await picture(bob, /Second try/).waitFor()
    await bob.getByText('Connected').waitFor()
    await bob.reload()
    await bob.getByText('Connected').waitFor()

    const dee = await openEditor(browser, editorAt(site, '?name=Dee&starter=small-for-two'))
    await dee.getByLabel('Join').selectOption({ label: 'Ada: Tug <b>of</b> war' })
    await press(dee, 'Run')
    await ada.getByRole('img', { name: /Sequence diagram.*Dee/s }).waitFor()
  })

  test("a classmate's world finds no key, code, password or work, even with the console open", async () => {
    const site = await startClass(['--password', 'owl'])
    const spy = `import { bigBang, makePackage } from 'teachpack'
import { square } from 'teachpack/image'
const g = globalThis as any
const found: string[] = []
const tries: Record<string, () => unknown> = {
  console: async () => (await g.fetch('${site.base}/class/people', { credentials: 'include' })).text(),
  socket: () => new Promise((open, fail) => Object.assign(new g.WebSocket('ws://localhost:${site.port}/socket.io/?EIO=4&transport=websocket'), { onopen: () => open('open'), onerror: fail })),
  work: () => g.indexedDB.databases(),
  storage: () => JSON.stringify({ ...g.localStorage, a: g.localStorage.length }),
  cookie: () => g.document.cookie,
  parent: () => g.parent.location.href,
  script: () => g.importScripts('${site.url}/_teachpack/pages/play.js'),
}
for (const [name, attempt] of Object.entries(tries)) Promise.resolve().then(attempt).then(() => found.push(name + ' got through'), () => found.push(name + ' refused'))
export default bigBang<boolean>(false, { toDraw: () => square(50, 'solid', 'red'), onTick: (told) => (told || found.length < 7 ? told : makePackage(true, found.sort().join())) })`
    const eve = await site.student('Eve')
    const { name, url } = await eve.publish('Spy', {
      'world.ts': spy,
      'universe.ts': counter('console.log(world, message)'),
    })
    const page = await visit(`${site.base}/class?key=${site.key}`)
    await page.goto(`${url}?name=Teacher`)
    await page.getByLabel('Class password').fill('wrong')
    await press(page, 'Play')
    await page.getByText('That is not the class password.').waitFor()
    await page.getByLabel('Class password').fill('owl')
    await press(page, 'Play')
    await expect
      .poll(async () => (await eve.call('gameLog', { game: name })).printed)
      .toEqual([
        `Teacher#1 ${['console', 'cookie', 'parent', 'script', 'socket', 'storage', 'work'].map((each) => `${each} refused`).join()}`,
      ])
    expect(
      await page
        .locator('iframe')
        .evaluateAll((frames) => [...new Set(frames.map((frame) => frame.getAttribute('sandbox')))]),
    ).toEqual(['allow-scripts'])
  })

  test('a world alone is published, and shows its fault with its line', async () => {
    const site = await startClass()
    const world = `import { bigBang } from 'teachpack'\nimport { text } from 'teachpack/image'\nexport default bigBang<number>(0, { toDraw: (n) => text('count ' + n, 30, 'red'),\n onKey: (n) => { if (n > 0) throw new Error('<i>no'); return n + 1 } })`
    const page = await visit((await (await site.student('Ada')).publish('Alone', { 'world.ts': world })).url)
    await picture(page, /count 0/).waitFor()
    await page.keyboard.press('a')
    await picture(page, /count 1/).waitFor()
    await page.keyboard.press('a')
    await page.getByText(/<i>no.*at world\.ts:4:/s).waitFor()
    await press(page, 'Play again')
    await picture(page, /count 0/).waitFor()
  })

  test.each([
    ['its own clock', { 'world.ts': counting('onTick: (n) => n + 1') }],
    ["its universe's clock", { 'world.ts': counting('onReceive: (n) => n + 1'), 'universe.ts': METRONOME }],
  ])('a published world is put into words anew as %s ticks', async (_, files) => {
    const site = await startClass()
    const page = await visit((await (await site.student('Ada')).publish('Clock', files)).url + '?name=Bob')
    const count = async () => Number(/count (\d+)/.exec(await picture(page, /count/).getAttribute('aria-label'))[1])
    for (let times = 0; times < 2; times++) {
      const before = await count()
      await expect.poll(count).toBeGreaterThan(before)
    }
  })

  test('work from before the list is claimed, shows on the board, gets help, and is handed in', async () => {
    const site = await startClass()
    const ada = await openEditor(browser, editorAt(site, '?name=ada l&lesson=01-images'))
    await fileTabs(ada).getByText('1-flag.ts').click()
    await append(ada, '\n// mine')
    await saved(ada)

    const teacher = await visit(`http://class.test:${site.port}/_teachpack/console?key=${site.key}`)
    teacher.on('dialog', (asked) => asked.accept())
    await teacher.getByRole('link', { name: 'Students' }).click()
    const list =
      'Student,ID,Section,Lab (7)\r\n    Points Possible,,,30\r\n"Lovelace, Ada",11,A,\r\n"<b>Hopper, Grace",12,A,\r\n'
    await teacher
      .locator('input[type=file]')
      .setInputFiles({ name: 'grades.csv', mimeType: 'text/csv', buffer: Buffer.from(list) })
    await teacher.getByText('2 students added.').waitFor()
    await press(teacher, 'ada l')
    const [slips] = await Promise.all([
      teacher.context().waitForEvent('page'),
      teacher.getByRole('link', { name: 'Print codes' }).click(),
    ])
    const codeOf = (name) => slips.locator('section', { hasText: name }).locator('code').textContent()
    const codes = [await codeOf('Ada Lovelace'), await codeOf('Grace <b>Hopper')]
    await slips.close()

    await press(ada, 'Hand in')
    await ada.getByLabel('Sign-in code').fill(codes[0].toLowerCase())
    await press(ada, 'Claim my work')
    await ada.getByText('You are signed in as Ada Lovelace').waitFor()
    await press(ada, 'OK')
    await ada.locator('.writing .cm-content').focus()
    await ada.keyboard.press('ControlOrMeta+End')
    await expect.poll(() => codeIn(ada)).toContain('// mine')
    await setCode(ada, readFileSync(inPackage('lessons/01-images/solutions/1-flag.ts'), 'utf8'))
    await press(ada, 'Check')

    const grace = await visit(editorAt(site, '?lesson=01-images'))
    await grace.getByLabel('Your personal code').fill(codes[1])
    await press(grace, 'Open the editor')
    await fileTabs(grace).getByText('1-flag.ts').click()
    await setCode(grace, 'export default cirle(3)')
    await press(grace, 'Run')
    await press(grace, 'Ask for help')
    await grace.getByText('are number 1 in line').waitFor()
    await press(grace, 'Back to work')

    await teacher.getByRole('link', { name: 'Board' }).click()
    await teacher.getByRole('row', { name: /Ada Lovelace (\d+)\/\1 0\/\d+.* 0 min/ }).waitFor()
    await teacher.getByRole('row', { name: /Grace <b>Hopper.*1-flag\.ts:1 .*cirle/ }).waitFor()
    await teacher.getByText('1 student 2-signal red is at the top').waitFor()
    await teacher.getByLabel('Due').fill('2020-01-01T09:00')
    await press(teacher, 'Set')
    const [visiting] = await Promise.all([
      teacher.context().waitForEvent('page'),
      press(teacher, "Open Grace <b>Hopper's project"),
    ])
    await grace.getByText('Instructor is here').waitFor()
    await expect.poll(() => codeIn(visiting)).toContain('cirle')
    await setCode(visiting, "import { circle } from 'teachpack/image'\nexport default circle(30, 'solid', 'red')")
    await press(visiting, 'Run')
    await picture(visiting, /circle/).waitFor()
    await expect.poll(() => codeIn(grace)).toContain('circle(30')
    expect(await visiting.evaluate(() => JSON.stringify(localStorage))).not.toContain('Instructor')
    await visiting.close()
    await grace.getByText('Instructor is here').waitFor({ state: 'detached' })
    await press(teacher, 'Grace <b>Hopper has been helped')
    await teacher.getByRole('region', { name: 'Asking for help' }).waitFor({ state: 'hidden' })

    await press(ada, 'Hand in')
    await ada.getByText('it is marked late').waitFor()
    await press(ada, 'Hand in now')
    const receipt = await ada.locator('.receipt code').textContent()
    await inDialog(ada, 'Close')
    await press(ada, 'Projects')
    await ada.getByRole('button', { name: /Images.* \d+\/30 points, handed in/ }).waitFor()
    const [zip] = await Promise.all([
      teacher.waitForEvent('download'),
      teacher.getByRole('link', { name: 'Download hand-ins' }).click(),
    ])
    const files = unzipSync(readFileSync(await zip.path()))
    expect(Object.keys(files)).toContain('Ada Lovelace (11)/01-images/1-flag.ts')
    expect(JSON.parse(Buffer.from(files['hand-ins.json'])).students).toMatchObject([{ receipt, isLate: true }])

    await inDialog(ada, 'Close')
    await press(ada, 'Publish')
    await inDialog(ada, 'Publish')
    await teacher.getByRole('link', { name: 'Gallery', exact: true }).click()
    await press(teacher, 'Hide')
    await ada.getByText('Your instructor has hidden it').waitFor()

    const { student } = (await site.ask('class/people')).find(({ id }) => id === '12')
    await site.order({ action: 'new-code', student })
    await grace.getByText('This browser has been signed out').waitFor()
    await press(grace, 'Grace <b>Hopper')
    await dialog(grace).getByText('This browser has been signed out').waitFor()
    expect(await dialog(grace).textContent()).not.toContain(codes[1])
  })
})
