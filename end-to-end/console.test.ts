import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import Papa from 'papaparse'
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { launchChromium, noChromium } from '../test-support/chromium.js'
import { startProxy } from '../test-support/proxy.js'
import { startClass, TALLY } from '../classroom/console/fixtures/class.js'

let lab
beforeAll(async () => {
  lab = await startClass()
})

const cardOf = async (name, site = lab) => (await site.ask('overview', { search: name })).rooms[0]
const peopleIn = async (name, site = lab) =>
  (await cardOf(name, site))?.people.map(({ name, presence }) => `${name} ${presence}`)

/** Lets students into a room, one by one, and gives them with the room's id. */
async function seat(room, names, site = lab) {
  const players = []
  for (const name of names) {
    const player = site.student(name, room)
    players.push(player)
    onTestFinished(() => player.close())
    await expect.poll(() => peopleIn(room, site)).toContain(`${name} connected`)
  }
  return { players, room: (await cardOf(room, site)).id }
}

async function sceneAt(room, step, site = lab) {
  let scene
  await expect.poll(async () => (scene = (await site.ask('room', { room, step })).scene).kind).not.toBe('seeking')
  return scene
}

const rosterOf = async (site) =>
  Papa.parse(await (await site.request('roster.csv')).text(), { header: true, skipEmptyLines: true }).data

test('no route shows or does anything without the key', async () => {
  const { room } = await seat('locked', ['Hidden'])
  const routes = [
    '',
    'projector',
    'headcount',
    'overview',
    'room',
    'journal',
    'roster.csv',
    'order',
    'dismiss',
    'other',
  ]
  const wrong = [{}, { key: '' }, { key: lab.key.slice(0, -1) }, { key: `${lab.key}0` }]
  for (const route of routes) {
    for (const query of wrong) {
      for (const init of [{}, { method: 'POST', body: '{"action":"close"}' }]) {
        const headers = { cookie: `teachpack-console-${lab.port}=guess` }
        const response = await fetch(`${lab.base}/${route}?${new URLSearchParams({ ...query, room })}`, {
          ...init,
          headers,
        })
        expect([route, response.status, response.headers.get('set-cookie')]).toEqual([route, 403, null])
        expect(await response.text()).not.toContain('Hidden')
      }
    }
  }
  expect(await cardOf('locked')).toMatchObject({ status: 'running' })
})

test("another site's page cannot give an order with the instructor's cookie", async () => {
  const { room } = await seat('forged', ['Ada'])
  const cookie = (await lab.request('')).headers.get('set-cookie').split(';')[0]
  const order = (origin) =>
    fetch(`${lab.base}/order?room=${room}`, { method: 'POST', headers: { cookie, origin }, body: '{"action":"pause"}' })
  expect((await order('http://localhost:1')).status).toBe(400)
  expect(await cardOf('forged')).toMatchObject({ status: 'running' })
  expect((await order(lab.url)).status).toBe(200)
})

test('it tells who is connected, who is away and who has left', async () => {
  const { players } = await seat('presence', ['Ada', 'Bob'])
  const proxy = await startProxy(lab.port)
  onTestFinished(() => proxy.close())
  const cy = lab.student('Cy', 'presence', proxy.url)
  await expect.poll(() => peopleIn('presence')).toContain('Cy connected')
  proxy.setDown(true)
  await players[1].close()
  await expect.poll(() => peopleIn('presence')).toEqual(['Cy away', 'Ada connected', 'Bob left'])
  expect((await cardOf('presence')).headcount).toEqual({ connected: 1, away: 1, left: 1 })
  expect((await lab.ask('overview')).away).toMatchObject([{ name: 'Cy' }])
  proxy.setDown(false)
  await cy.close()
})

test('faults and refusals are listed by student, counted, and with the line', async () => {
  const { players, room } = await seat('stuck', ['Dee', 'Eve', 'Fay'])
  const [dee, eve] = players
  for (const key of 'xxx0') dee.key(key)
  eve.key('!')
  const stuck = async () => {
    const { students } = (await lab.ask('room', { room })).stuck
    return Object.fromEntries(students.map(({ name, troubles }) => [name, troubles]))
  }
  await expect.poll(stuck).toEqual({
    Dee: [
      expect.objectContaining({
        type: 'fault',
        count: 1,
        text: expect.stringMatching(/Nothing to add[^]*universe\.ts/),
      }),
      expect.objectContaining({ type: 'refused', count: 3, text: expect.stringContaining('seven') }),
    ],
    Eve: [expect.objectContaining({ type: 'world-fault', text: expect.stringContaining('my own bug') })],
  })
  await lab.ask('dismiss', {}, { student: 'Dee' })
  expect(Object.keys(await stuck())).toEqual(['Eve'])
})

test('a long room that nobody has watched shows its last steps at the first look', async () => {
  const { players, room } = await seat('unwatched', ['Ada'])
  for (let sent = 0; sent < 2200; sent++) players[0].key('1')
  await expect.poll(() => players[0].state().at(-1)).toBe(2200)
  const steps = async () => (await lab.ask('room', { room })).scene.diagram.rows.map(({ step }) => step)
  await expect.poll(steps).toEqual(Array.from({ length: 24 }, (_, at) => 2178 + at))
})

test('any step of a room can be shown, while it goes on and after it is closed', async () => {
  const { players, room } = await seat('history', ['Ada'])
  for (let sent = 0; sent < 600; sent++) players[0].key('1')
  await expect.poll(() => players[0].state().at(-1)).toBe(600)
  const live = await lab.ask('room', { room })
  expect(live).toMatchObject({
    steps: 601,
    scene: { text: 'the sum is 600', state: "{ worlds: ['Ada#1'], sum: 600 }" },
  })
  // The steps from before anybody looked are replayed in spare time, which a busy machine may not have at once.
  await expect
    .poll(async () => (await lab.ask('room', { room })).scene.diagram.rows.at(-1))
    .toMatchObject({ step: 601, title: 'universe receives from Ada#1: 1' })

  for (const step of [600, 300, 257, 256, 2, 1])
    expect(await sceneAt(room, step)).toMatchObject({ step, text: `the sum is ${step - 1}` })
  await lab.ask('order', { room }, { action: 'close' })
  expect((await players[0].done).at(-1)).toBe('The instructor closed the room.')
  expect(await sceneAt(room, 400)).toMatchObject({ text: 'the sum is 399' })
  expect(await (await lab.request('order', { room }, { action: 'pause' })).text()).toBe('That room has ended.')
})

test('a pause holds messages back and loses none', async () => {
  const { players, room } = await seat('pause', ['Ada'])
  await lab.ask('order', { room }, { action: 'pause' })
  for (const key of '12') players[0].key(key)
  await seat('pause', ['Bob'])
  expect(await lab.ask('room', { room })).toMatchObject({ status: 'paused', scene: { text: 'the sum is 0' } })
  await lab.ask('order', { room }, { action: 'resume' })
  await expect.poll(() => players[0].state()).toEqual([1, 3])
})

test('bad requests are refused with the reason', async () => {
  const { room } = await seat('bad', ['Ada'])
  const said = async (...request) => (await lab.request(...request)).text()
  expect(await said('order', { room }, { action: 'bots', count: 1.5 })).toMatch(/from 1 to 50, but was 1.5/)
  expect(await said('order', { room }, { action: 'remove', world: 'Zed#9' })).toBe("'Zed#9' is not in this room.")
  expect(await said('order', { room }, { action: 'explode' })).toMatch(/should be JSON/)
  expect(await said('room', { room, step: '-1' })).toBe("The step is a whole number, but was '-1'.")
  expect(await said('journal', { room: '../../data' })).toBe('The console knows of no such room.')
})

test('the roster keeps those who left, across a crash, and no name becomes a formula', async () => {
  const first = await startClass()
  const names = ['=1+1', '@Zoë, "Z"', '+李']
  const going = await seat('going', names, first)
  const over = await seat('-over', ['Ada'], first)
  for (const key of '12') going.players[0].key(key)
  await expect.poll(() => going.players[1].state()).toEqual([1, 3])
  await going.players[1].close()
  await first.ask('order', { room: over.room }, { action: 'close' })
  await over.players[0].done

  const expected = [
    ["'=1+1", 'going', 'connected', '2'],
    [`'@Zoë, "Z"`, 'going', 'left', '0'],
    ["'+李", 'going', 'connected', '0'],
    ['Ada', "'-over", 'left', '0'],
  ]
  const rows = async (site) =>
    (await rosterOf(site)).map(({ name, room, status, messages }) => [name, room, status, messages])
  expect(await rows(first)).toEqual(expected)
  await first.stop('SIGKILL')
  const second = await startClass(first.folder, first.port)
  await expect.poll(async () => (await rows(second)).map(String).sort()).toEqual(expected.map(String).sort())
  expect((await rosterOf(second))[0].joined).toMatch(/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d$/)
  expect((await second.ask('room', { room: going.room })).scene.diagram.rows).toHaveLength(6)
  expect(await sceneAt(going.room, 4, second)).toMatchObject({ text: 'the sum is 1' })
})

test('troubles, a pause, and which room took the place of which, outlive the server', async () => {
  const first = await startClass()
  const rooms = [await seat('Lab 1', ['Sam'], first), await seat('Lab 2', ['Sam'], first)]
  const stuck = async (site) => (await site.ask('overview')).stuck.students
  for (const { players, room } of rooms) {
    players[0].key('x')
    await expect.poll(async () => (await first.ask('room', { room })).stuck.students).toHaveLength(1)
  }
  const before = await stuck(first)
  expect(before).toMatchObject(
    [2, 1].map((n) => ({ name: 'Sam', troubles: [{ where: `tally · Lab ${n}`, count: 1 }] })),
  )
  const { id } = await first.ask('order', { room: rooms[0].room }, { action: 'restart' })
  await rooms[0].players[0].done
  await first.ask('order', { room: id }, { action: 'pause' })
  const asleepAndPaused = { status: 'sleeping', offers: ['resume', 'restart', 'close'] }
  await expect.poll(() => first.ask('room', { room: id })).toMatchObject(asleepAndPaused)
  await first.stop()

  const second = await startClass(first.folder, first.port)
  expect(await stuck(second)).toEqual(before)
  expect(await second.ask('headcount', { room: rooms[0].room })).toMatchObject({ id, admits: true })
  await expect.poll(() => second.ask('room', { room: id })).toMatchObject(asleepAndPaused)
})

describe.skipIf(noChromium)('in a browser', () => {
  let context
  beforeAll(async () => {
    const browser = await launchChromium()
    context = await browser.newContext()
    return () => browser.close()
  })

  test('the instructor finds a room, goes back in it, and runs it', async () => {
    const name = '<img src=x onerror=alert(1)>'
    const { players } = await seat('<i>lab</i>', [name, 'Bob'])
    for (const key of '34x') players[0].key(key)
    const page = await context.newPage()
    const errors = []
    page.on('pageerror', (error) => errors.push(error)).on('dialog', (dialog) => dialog.accept())
    const text = (selector) => expect.poll(() => page.locator(selector).textContent())

    await page.goto(`${lab.base}?key=${lab.key}`)
    await page.getByRole('searchbox').fill('ONERROR')
    await text('.stuck').toContain('seven')
    await page.locator('.card', { hasText: name }).click()
    await page.reload()
    await text('.to-text').toBe('the sum is 7')
    await text('.paper').toContain(`${name}#1 joins`)
    expect(page.url()).not.toContain(lab.key)
    expect(await page.locator('main img, main i').count()).toBe(0)

    await page.getByRole('slider').fill('3')
    await text('.to-text').toBe('the sum is 3')
    await page.getByRole('button', { name: 'Live' }).click()
    await text('.to-text').toBe('the sum is 7')

    await page.getByRole('button', { name: 'Pause' }).click()
    await page.getByRole('button', { name: 'Resume' }).click()
    await page.getByLabel('How many bots').fill('2')
    await page.getByRole('button', { name: 'Add bots' }).click()
    await text('.people').toContain('Bot 2#4')
    await page.getByRole('button', { name: 'Remove Bob#2' }).click()
    expect((await players[1].done).at(-1)).toBe('The instructor removed this world from the room.')

    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Download journal').click()])
    expect(JSON.parse(readFileSync(await download.path(), 'utf8').split('\n')[0])).toMatchObject({ room: '<i>lab</i>' })
    await page.getByRole('button', { name: 'Restart' }).click()
    await text('.to-text').toBe('the sum is 0')
    expect(errors).toEqual([])
  })

  test('news from the server disturbs nothing that the instructor is doing', async () => {
    const { players, room } = await seat('steady', ['Gus'])
    for (const key of `x${'1'.repeat(30)}`) players[0].key(key)
    const page = await context.newPage()
    onTestFinished(() => page.close())
    const text = (selector) => expect.poll(() => page.locator(selector).textContent())
    const scrolled = () => page.locator('.paper').evaluate(({ scrollTop }) => scrollTop)
    await page.goto(`${lab.base}?key=${lab.key}#room=${room}`)
    await text('.to-text').toBe('the sum is 30')
    expect(await scrolled()).toBeGreaterThan(100)

    await page.locator('.paper').evaluate((paper) => (paper.scrollTop = 50))
    await page.locator('.stuck pre').selectText()
    for (const key of 'x1') players[0].key(key)
    await text('.stuck time').toContain('2 times')
    await text('.to-text').toBe('the sum is 31')
    expect(await page.evaluate(() => getSelection().toString())).toContain('seven')
    expect(await scrolled()).toBe(50)

    await page.getByLabel('How many bots').fill('1')
    await seat('steady', ['Hal'])
    await text('.people').toContain('Hal#2')
    await page.keyboard.type('2')
    expect(await page.getByLabel('How many bots').inputValue()).toBe('12')

    await page.getByRole('slider').press('Home')
    await text('output').toBe('Step 0 of 35')
    await page.keyboard.press('ArrowRight')
    await text('output').toBe('Step 1 of 35')
  })

  test('the overview is as it was left, and an outage is told until it ends', async () => {
    const { room } = await seat('bygone', ['Ida'])
    await lab.ask('order', { room }, { action: 'close' })
    const page = await context.newPage()
    onTestFinished(() => page.close())
    await page.goto(`${lab.base}?key=${lab.key}`)
    await page.getByLabel('Ended rooms').check()
    await page.locator('.card', { hasText: 'bygone' }).click()
    await page.getByRole('button', { name: 'End' }).waitFor()
    await page.goBack()
    expect(await page.getByLabel('Ended rooms').isChecked()).toBe(true)

    await page.route('**/overview?*', (route) => route.abort())
    expect(await page.getByRole('alert').textContent()).toBe('The server is not answering.')
    expect(await page.locator('.card', { hasText: 'bygone' }).count()).toBe(1)
    await page.unrouteAll()
    await page.getByRole('alert').waitFor({ state: 'detached' })
  })

  async function open(address) {
    const page = await context.newPage()
    onTestFinished(() => page.close())
    await page.on('dialog', (dialog) => dialog.accept()).goto(address)
    return page
  }

  test('every page that shows a room follows it through Go on and Restart, and none invites to it after Close', async () => {
    const first = await startClass()
    const { players, room } = await seat('followed', ['Ada'], first)
    players[0].key('2')
    await expect.poll(() => players[0].state()).toEqual([2])
    const page = await open(`${first.base}?key=${first.key}#room=${room}`)
    const wall = await open(`${first.base}/projector?room=${room}`)
    await page.getByRole('button', { name: 'Pause' }).waitFor()
    await page.route('**/order?*', (route) => route.abort(), { times: 1 })
    await page.getByRole('button', { name: 'Pause' }).click()
    await page.getByText('No answer came').waitFor()

    await first.stop()
    await page.getByText('The server is not answering.').waitFor()
    expect(await page.getByRole('button', { name: 'Pause' }).isDisabled()).toBe(true)
    writeFileSync(join(first.folder, 'tally/universe.ts'), TALLY.replaceAll('sum + added', 'sum + 10 * added'))
    const site = await startClass(first.folder, first.port)
    await page.getByRole('button', { name: 'Go on' }).waitFor()
    expect(await page.getByRole('alert').count()).toBe(0)
    expect(await page.getByRole('button', { name: 'Remove' }).count()).toBe(0)
    await wall.getByText('This room is waiting for the instructor.').waitFor()

    let id = room
    for (const action of ['go-on', 'restart']) {
      id = (await site.ask('order', { room: id }, { action })).id
      await expect.poll(() => [page.url(), wall.url()].map((url) => url.split('room=')[1])).toEqual([id, id])
      await page.getByRole('button', { name: 'Pause' }).waitFor()
    }
    await seat('followed', ['Bob', 'Cy'], site)
    await wall.getByText('2 connected').waitFor()
    expect(await wall.getByRole('img').count()).toBe(1)

    await page.goto(`${site.base}#room=${room}`)
    await page.getByRole('link', { name: 'took its place' }).click()
    await page.getByRole('button', { name: 'Close' }).click()
    await wall.getByText('This room has ended.').waitFor()
    expect(await wall.locator('main').innerText()).toBe('This room has ended.')
    expect(await wall.getByRole('img').count()).toBe(0)
  })

  test('a wrong key is told, and search finds a student with no accent typed, in a room that has ended', async () => {
    const { room } = await seat('searched', ['Zoë'])
    await lab.ask('order', { room }, { action: 'close' })
    await context.clearCookies()
    const page = await open(lab.base)
    expect(await page.getByRole('alert').count()).toBe(0)
    await page.getByLabel('Key').fill('guess')
    await page.keyboard.press('Enter')
    expect(await page.getByRole('alert').textContent()).toBe('That is not the key of this console.')
    await page.getByLabel('Key').fill(lab.key)
    await page.keyboard.press('Enter')
    await page.getByRole('searchbox').fill('zoe')
    await expect.poll(() => page.locator('.card').allTextContents()).toEqual([expect.stringMatching(/ended.*Zoë/)])
  })

  test('the projector shows the link and its code, and the key nowhere', async () => {
    await seat('wall', ['Ada'])
    const page = await context.newPage()
    await page.goto(`${lab.base}/projector?room=${(await cardOf('wall')).id}&key=${lab.key}`)
    await page.getByText('1 connected').waitFor()
    expect(await page.locator('h1').textContent()).toBe(`${lab.url}/${(await cardOf('wall')).code}`)
    expect(await page.locator('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0)
    expect(page.url() + (await page.content())).not.toContain(lab.key)
  })
})
