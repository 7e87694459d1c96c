import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { launchChromium, noChromium } from '../../test-support/chromium.js'
import { folderWith, startSite } from '../../test-support/cli.js'
import { append, codeIn, editorAt, fileTabs, openEditor, press, saved, setCode } from '../../test-support/editor.js'
import { startProxy } from '../../test-support/proxy.js'

const ONLY_HERE = 'Saved only on this device'

describe.skipIf(noChromium)('no work is lost in the editor', () => {
  let site, browser
  const serve = (data, ...flags) => startSite(['serve', 'war', '--data', data, ...flags])
  beforeAll(async () => {
    ;[site, browser] = await Promise.all([serve(folderWith()), launchChromium()])
  })
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())))
  afterAll(() => browser.close())

  const shows = (page, text) => expect.poll(() => codeIn(page)).toBe(text)
  const why = (page) => page.locator('.unsaved').textContent()

  async function begin(at, text = '// one') {
    const page = await openEditor(browser, editorAt(at))
    await setCode(page, text)
    await saved(page)
    return page
  }

  /** The same, in a page whose clock the test can move. */
  async function beginWithClock(at) {
    const page = await (await browser.newContext()).newPage()
    await page.clock.install()
    await page.goto(editorAt(at))
    await setCode(page, '// one')
    await saved(page)
    return page
  }

  async function codeOf(page) {
    await press(page, 'Ada')
    const code = await page.locator('.personal-code').textContent()
    await press(page, 'Close')
    return code
  }

  /** A device that has never seen this student. So what it shows is what the server has. */
  async function elsewhere(at, code) {
    const page = await (await browser.newContext()).newPage()
    await page.goto(editorAt(at, ''))
    await press(page, 'I have a code from another device')
    await page.getByLabel('Your personal code').fill(code)
    await page.keyboard.press('Enter')
    return page
  }

  async function throughProxy(options) {
    const proxy = await startProxy(site.port, options)
    onTestFinished(() => proxy.close())
    return { ...proxy, port: Number(new URL(proxy.url).port) }
  }

  test('a reload, and a tab that is closed in the middle of typing', async () => {
    const page = await begin(site)
    await append(page, ' two')
    await page.reload()
    await shows(page, '// one two')
    await append(page, ' three')
    await page.close()
    const again = await page.context().newPage()
    await again.goto(editorAt(site))
    await shows(again, '// one two three')
    await saved(again)
    await shows(await elsewhere(site, await codeOf(again)), '// one two three')
  })

  test('work that a browser stored in version 1 opens whole, and is sent', async () => {
    const stored = JSON.parse(readFileSync(new URL('fixtures/browser-1.json', import.meta.url), 'utf8'))
    const page = await (await browser.newContext()).newPage()
    await page.goto(`http://class.test:${site.port}/`)
    await page.evaluate(async ({ local, database, listings, updates, unsent }) => {
      Object.assign(localStorage, local)
      const opening = indexedDB.open(database, 1)
      opening.onupgradeneeded = () => {
        const db = opening.result
        db.createObjectStore('listings', { keyPath: 'id' }).add(listings[0])
        const log = db.createObjectStore('updates', { autoIncrement: true })
        log.createIndex('project', 'project')
        for (const { project, update } of updates) log.add({ project, update: new Uint8Array(update) })
        db.createObjectStore('unsent').add(unsent.stamp, unsent.project)
      }
      await new Promise((resolve) => (opening.onsuccess = resolve))
    }, stored)
    await page.goto(editorAt(site))
    await saved(page)
    await shows(await elsewhere(site, await codeOf(page)), '// one two')
  })

  test('a killed server keeps what it confirmed, and gets the rest when it is back', async () => {
    const data = folderWith()
    const first = await serve(data)
    const page = await begin(first)
    const code = await codeOf(page)
    await first.stop('SIGKILL')
    await append(page, ' two')
    await saved(page, ONLY_HERE)
    await page.close()

    const second = await serve(data, '--port', String(first.port))
    const other = await elsewhere(second, code)
    await shows(other, '// one')
    await (await page.context().newPage()).goto(editorAt(second))
    await shows(other, '// one two')
    await second.stop()
  })

  test('a server that has lost its data folder gets the work again', async () => {
    const first = await serve(folderWith())
    const page = await begin(first)
    await first.stop()
    const second = await serve(folderWith(), '--port', String(first.port))
    await append(page, ' two')
    await saved(page)
    await shows(await elsewhere(second, await codeOf(page)), '// one two')
    await second.stop()
  })

  test.skipIf(process.platform !== 'linux')(
    'a full disk is named, and nothing is called saved until it is',
    async () => {
      const data = folderWith()
      const own = await serve(data)
      const page = await begin(own)
      const record = join(data, 'records/projects', readdirSync(join(data, 'records/projects'))[0])
      const before = readFileSync(record)
      const limitFiles = (size) => execFileSync('prlimit', ['--pid', String(own.child.pid), `--fsize=${size}:`])
      limitFiles(before.length + 10)
      await append(page, ' two')
      await saved(page, ONLY_HERE)
      await expect.poll(() => why(page)).toContain('the file is as large as the system allows')
      await own.waitFor(/work could not be stored/)
      expect(readFileSync(record)).toEqual(before)
      await page.reload()
      await shows(page, '// one two')
      limitFiles('unlimited')
      await saved(page)
      await shows(await elsewhere(own, await codeOf(page)), '// one two')
      await own.stop()
    },
  )

  test("when the browser's storage is full as well, the page says that the work is not saved", async () => {
    const proxy = await throughProxy()
    const page = await begin(proxy)
    await page.evaluate(() => {
      globalThis.realAdd = Reflect.get(IDBObjectStore.prototype, 'add')
      IDBObjectStore.prototype.add = () => {
        throw new DOMException('Full', 'QuotaExceededError')
      }
    })
    proxy.setDown(true)
    await append(page, ' two')
    await saved(page, 'Not saved')
    await page.evaluate(() => void (IDBObjectStore.prototype.add = globalThis.realAdd))
    await append(page, ' three')
    await saved(page, ONLY_HERE)
    await page.close()
    proxy.setDown(false)
    const again = await page.context().newPage()
    await again.goto(editorAt(proxy))
    await shows(again, '// one two three')
  })

  test('an hour offline, while another device edits and renames the same file', async () => {
    const proxy = await throughProxy()
    const page = await beginWithClock(proxy)
    const other = await elsewhere(site, await codeOf(page))
    await shows(other, '// one')
    proxy.setDown(true)
    await append(page, ' offline')
    await saved(page, ONLY_HERE)
    await page.clock.fastForward('01:00:00')
    await append(page, ' for an hour')
    await append(other, ' elsewhere')
    await press(other, 'Files')
    await other.getByLabel('New name for world.ts').fill('game')
    await press(other, 'Rename')
    await saved(other)

    proxy.setDown(false)
    await saved(page)
    for (const each of [page, other]) {
      await fileTabs(each).getByText('game.ts').click()
      await shows(each, '// one elsewhere')
      await fileTabs(each).getByText('world.ts').click()
      await shows(each, '// one offline for an hour')
    }
  })

  test('a laptop that slept, and wakes with a connection that is dead without a word', async () => {
    const proxy = await throughProxy()
    const page = await beginWithClock(proxy)
    const code = await codeOf(page)
    proxy.stall()
    await append(page, ' two')
    await saved(page, ONLY_HERE)
    await page.clock.fastForward('08:00:00')
    await append(page, ' three')
    await saved(page)
    await shows(await elsewhere(site, code), '// one two three')
  })

  test('two tabs on one project keep up with each other, with the server and without', async () => {
    const proxy = await throughProxy({ webSockets: 'refuse' })
    const one = await begin(proxy)
    const two = await one.context().newPage()
    await two.goto(one.url().replace('?', '?name=Ada&'))
    await shows(two, '// one')
    await append(two, ' two')
    await shows(one, '// one two')
    proxy.setDown(true)
    await append(one, ' three')
    await shows(two, '// one two three')
    await saved(two, ONLY_HERE)
    await one.close()
    proxy.setDown(false)
    await saved(two)
    await shows(await elsewhere(site, await codeOf(two)), '// one two three')
  })

  test('a project that fails to load is not opened, and not written over', async () => {
    const data = folderWith()
    const own = await serve(data)
    const page = await begin(own)
    const code = await codeOf(page)
    await page.context().close()
    await own.stop()
    const record = join(data, 'records/projects', readdirSync(join(data, 'records/projects'))[0])
    const whole = readFileSync(record, 'utf8')
    const damaged = whole.replace('"update":"', '"update":"x')
    writeFileSync(record, damaged)

    const again = await serve(data)
    const other = await elsewhere(again, code)
    await other.getByText(/could not be opened, and has not been changed.*is damaged at line 2/).waitFor()
    expect(await other.locator('.cm-content').count()).toBe(0)
    expect(readFileSync(record, 'utf8')).toBe(damaged)
    writeFileSync(record, whole)
    await press(other, 'Try again')
    await shows(other, '// one')
    await again.stop()
  })

  test("the next student at a shared computer neither sees nor erases the last one's work", async () => {
    const page = await begin(site, '// by Ada')
    const [code, address] = [await codeOf(page), page.url()]
    const tab = await page.context().newPage()
    await tab.goto(address)
    expect(await tab.getByLabel('Your name').inputValue()).toBe('')
    await tab.getByLabel('Your name').fill('Bo')
    await tab.keyboard.press('Enter')
    await expect.poll(() => codeIn(tab)).toContain('teachpack')
    await setCode(tab, '// by Bo')
    await press(tab, 'Bo')
    await press(tab, 'Sign out')
    await tab.getByLabel('Your name').waitFor()
    await tab.goto(editorAt(site))
    await shows(tab, '// by Ada')

    await press(page, 'Ada')
    await press(page, 'Sign out')
    for (const each of [page, tab]) await each.getByLabel('Your name').waitFor()
    await expect.poll(() => page.evaluate(() => indexedDB.databases())).toEqual([])
    await page.goto(editorAt(site))
    await expect.poll(() => codeIn(page)).toContain('teachpack')
    await page.goto(editorAt(site, '?code'))
    await page.getByLabel('Your personal code').fill(code.toLowerCase().replaceAll('-', ' '))
    await page.keyboard.press('Enter')
    await shows(page, '// by Ada')
  })

  test("a namesake who signs in with a code leaves the other's work where it was", async () => {
    const [page, code] = [await begin(site, '// first'), await codeOf(await begin(site, '// second'))]
    await page.goto(editorAt(site, '?code'))
    await page.getByLabel('Your personal code').fill(code)
    await page.keyboard.press('Enter')
    await shows(page, '// second')
    await press(page, 'Ada')
    await press(page, 'Sign out')
    await page.getByLabel('Your name').fill('Ada')
    await page.keyboard.press('Enter')
    await shows(page, '// first')
  })

  test('signing out is refused while work is only here, and a project that was closed is sent too', async () => {
    const proxy = await throughProxy()
    const page = await begin(proxy)
    const code = await codeOf(page)
    proxy.setDown(true)
    await append(page, ' two')
    await press(page, 'Projects')
    await page.getByRole('button', { name: /New: Four in a row/ }).click()
    await fileTabs(page).getByText('universe.ts').waitFor()
    await press(page, 'Ada')
    await press(page, 'Sign out')
    await page.getByText('You are still signed in').waitFor()
    proxy.setDown(false)
    await saved(page)
    await press(page, 'Sign out')
    await page.getByLabel('Your name').waitFor()

    const other = await elsewhere(site, code)
    await press(other, 'Projects')
    if ((await other.getByLabel('Title').inputValue()) !== 'Falling stars')
      await other.getByRole('button', { name: /^Falling stars/ }).click()
    await shows(other, '// one two')
  })

  test('an earlier version is restored, and so can the one that it replaced be', async () => {
    const page = await begin(site)
    await press(page, 'Run')
    await setCode(page, '// two')
    for (const [goes, comes] of [
      ['// two', '// one'],
      ['// one', '// two'],
    ]) {
      await press(page, 'Versions')
      await page.locator('ins', { hasText: comes }).waitFor()
      expect(await page.locator('del').textContent()).toBe(goes)
      await press(page, 'Restore this version')
      await shows(page, comes)
    }
  })

  test('a name alone opens nobody’s work, and neither does a wrong code', async () => {
    await begin(site, '// secret')
    expect(await codeIn(await openEditor(browser, editorAt(site)))).toContain('teachpack')
    await (await elsewhere(site, 'BCDF-GHJK-MNPQ')).getByText('Nobody has this code').waitFor()
  })

  test("two students edit together with each other's cursors, until the sharing stops", async () => {
    const ada = await begin(site)
    await press(ada, 'Share')
    await press(ada, 'Make a link')
    const link = await ada.getByLabel('Link for a partner').inputValue()
    await press(ada, 'Close')
    const bo = await openEditor(browser, `${link}&name=${encodeURIComponent('<b>Bo')}`)
    await append(bo, ' from Bo')
    await shows(ada, '// one from Bo')
    await ada.locator('.cm-ySelectionInfo', { hasText: '<b>Bo' }).waitFor({ state: 'attached' })
    await append(ada, ' and Ada')
    await shows(bo, '// one from Bo and Ada')
    await bo.getByText('Ada is here').waitFor()

    await press(ada, 'Share')
    await press(ada, 'Stop sharing')
    await press(ada, 'Close')
    await bo.getByText('You have a copy of your own').waitFor()
    await append(bo, ' alone')
    await saved(bo)
    await shows(ada, '// one from Bo and Ada')
    await bo.goto(link)
    await bo.getByText('This link opens no project').waitFor()
  })

  test('the class password covers the editor and its lessons, and each limit is refused in words', async () => {
    const own = await serve(folderWith(), '--password', 'sésame', '--max-project', '0.02', '--max-projects', '1')
    expect((await fetch(`${own.url}/_teachpack/editor/lessons/01-images/content`)).status).toBe(403)
    const page = await (await browser.newContext()).newPage()
    await page.goto(editorAt(own, '?name=Ada&lesson=01-images'))
    await page.getByLabel('Class password').fill('wrong')
    await page.keyboard.press('Enter')
    await page.getByText('That is not the class password.').waitFor()
    await page.getByLabel('Class password').fill('sésame')
    await page.keyboard.press('Enter')
    await saved(page)

    await setCode(page, `// ${'long '.repeat(3900)}`)
    await expect.poll(() => why(page)).toContain('larger than the 0.02 MB')
    await own.waitFor(/--max-project </)
    await setCode(page, '// short')
    await saved(page)
    await page.goto(editorAt(own, '?starter=world'))
    await expect.poll(() => why(page)).toContain('keeps 1 project for each student')
    await press(page, 'Projects')
    await press(page, 'Delete 1. Images')
    await press(page, 'Delete for good')
    await saved(page)
    await own.stop()
  })
})
