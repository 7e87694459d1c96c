// Real Racket programs, with the built command line.
import { readFileSync } from 'node:fs'
import { createConnection } from 'node:net'
import { describe, expect, onTestFinished, test } from 'vitest'
import warBot from '../games/war/bot'
import { launchChromium, noChromium } from '../test-support/chromium.js'
import { folderWith, runCli, startSite } from '../test-support/cli.js'
import { talker } from '../test-support/network.js'
import { noRacket, startRacket } from '../test-support/racket.js'
import { tcpServer } from '../test-support/tcp.js'
import { connect } from '../classroom/node.js'

/** A Racket program, with another port in place of the usual one. */
const onPort = (port, file) => readFileSync(new URL(file, import.meta.url), 'utf8').replace('4567', port)

const racketPortOf = async (site) => (await site.waitFor(/Racket +port (\d+)/))[1]

/** A port that leads to `port`, but passes no close back: on a busy machine, that can overtake big-bang's last mail. */
async function neverClosing(port) {
  const relay = await tcpServer((world) => {
    const server = createConnection(Number(port), '127.0.0.1').on('error', () => {})
    server.write(`${relay.peers[0].lines()[0]}\n`)
    world.pipe(server).pipe(world, { end: false })
  })
  return relay.port
}

const ECHO = `
  import { makeBundle, makeMail, universe } from 'teachpack'
  export default universe<null>(null, { onMsg: (_, world, message) => makeBundle(null, [makeMail(world, message)]) })`

/** Shows the last thing that it heard, and sends 21 on any key. */
const worldWith = (clauses = '') => `
  import { bigBang, makePackage } from 'teachpack'
  import { text } from 'teachpack/image'
  export default bigBang<string>('nothing yet', {
    toDraw: (heard) => text(heard, 20, 'black'),
    onKey: (heard) => makePackage(heard, 21),
    onReceive: (_, message) => (document.title = JSON.stringify(message)),
    ${clauses}
  })`

async function openPage(url) {
  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  await page.goto(url)
  return page
}

describe.skipIf(noRacket)('with real Racket', () => {
  test('War in Beginning Student Language plays a whole game against a TypeScript world', async () => {
    const site = await startSite(['serve', 'war', '--racket-port', '0', '--password', 'sesame'])
    await site.waitFor(/Racket's protocol has no password/)
    const source = onPort(await neverClosing(await racketPortOf(site)), '../games/war/world.rkt')
    const racket = startRacket(source.replace('PLAYS-ITSELF? #false', 'PLAYS-ITSELF? #true'))
    const ada = await connect(warBot, { register: site.url, name: 'Ada', password: 'sesame' }).done

    expect(ada.opponent.name).toBe('Racket')
    expect(ada.ending.reason).toMatch(/^(Out of turns|You took every card|You have no cards left)/)
    const [, deck, words] = await racket.waitFor(/\(make-hand\s+"over"([^]*)"\w+"\s+"\w+"\s+"(.*)"\)/)
    const cards = deck.match(/\w+(?=")/g) ?? []
    expect(new Set([...cards, ...ada.deck]).size).toBe(52)
    expect(cards).toHaveLength(52 - ada.deck.length)
    expect(words).toContain({ won: 'You lose.', lost: 'You win!', draw: 'A draw.' }[ada.ending.result])
    await racket.waitFor(/All \d+ tests passed/)
  })

  test("a student's messages come back equal? from a TypeScript universe under run", async () => {
    const site = await startSite(['run', '--racket-port', '0'], folderWith({ 'universe.ts': ECHO }))
    const racket = startRacket(onPort(await racketPortOf(site), 'fixtures/echo-world.rkt'))
    expect((await racket.waitFor(/\(make-trial[^]*\)\n/))[0]).toBe("(make-trial '() '())\n")
  })

  test('a struct with mutable fields comes back from a TypeScript universe as that struct', async () => {
    const site = await startSite(['run', '--racket-port', '0'], folderWith({ 'universe.ts': ECHO }))
    const racket = startRacket(`#lang racket
      (require 2htdp/universe 2htdp/image)
      (struct body (size loc) #:prefab #:mutable)
      (struct player body (id [waypoints #:mutable]) #:prefab)
      (define back
        (big-bang (make-package #f (player 10 3+4i "Henry" (list (body 1 0.5))))
          [to-draw (λ (_) (empty-scene 50 50))]
          [on-receive (λ (_ message) (stop-with message))]
          [register LOCALHOST]
          [port ${await racketPortOf(site)}]))
      (set-body-size! back 11)
      (printf "same: ~a\\n" (equal? back (player 11 3+4i "Henry" (list (body 1 0.5)))))`)
    expect((await racket.waitFor(/same: (#\w)/))[1]).toBe('#t')
  })

  test('our worlds join a Racket universe, with no screen and from a page', async () => {
    const free = await tcpServer()
    free.close()
    await startRacket(onPort(free.port, 'fixtures/doubling-universe.rkt')).waitFor(/ready/)
    const address = `racket://127.0.0.1:${free.port}`

    const ada = talker(address, { name: 'Ada' })
    await ada.joined
    const bob = talker(address, { name: 'Bob' })
    const play = { type: 'play', card: { rank: 7 }, note: null }
    const boat = { $prefab: [{ name: 'boat', mutable: [0, 1] }, 3, 4] }
    for (const message of [0.1, { $number: '1/3' }, play, boat, { $symbol: 'bye' }]) bob.say(message)
    await bob.done
    expect(bob.heard).toEqual([
      [{ $symbol: 'hello' }, 'Bob'],
      0.2,
      { $number: '2/3' },
      play,
      boat,
      { $symbol: 'farewell' },
    ])
    if (noChromium) return

    const site = await startSite(['run', '--register', address], folderWith({ 'world.ts': worldWith("name: 'Cy'") }))
    const page = await openPage(site.url)
    await expect.poll(() => page.title()).toBe('[{"$symbol":"hello"},"Cy"]')
    await page.keyboard.press('a')
    await expect.poll(() => page.title()).toBe('42')
    // Racket cannot resume, so the reloaded page is a new world.
    await page.reload()
    await expect.poll(() => page.title()).toBe('[{"$symbol":"hello"},"Cy"]')
  })
})

test.skipIf(noChromium)("run relays to the address on its command line, and never to a world's own", async () => {
  const [own, given] = [await tcpServer(), await tcpServer((socket) => socket.write('(OKAY)\n"given"\n'))]
  const clause = `racket://127.0.0.1:${own.port}`
  const folder = folderWith({ 'world.ts': worldWith(`register: '${clause}'`) })

  const page = await openPage((await startSite(['run'], folder)).url)
  await expect.poll(() => page.innerText('body')).toContain(`teachpack run --register ${clause}`)
  await page.goto((await startSite(['run', '--register', `racket://127.0.0.1:${given.port}`], folder)).url)
  await expect.poll(() => page.title()).toBe('"given"')
  expect(own.peers).toEqual([])
})

test.each(['run', 'serve'])('%s refuses --racket-port when there is no universe', async (command) => {
  const folder = folderWith({ 'world.ts': worldWith() })
  const { code, stderr } = await runCli([command, '.', '--port', '0', '--racket-port', '0'], folder)
  expect(code).toBe(1)
  expect(stderr).toContain('--racket-port lets Racket worlds join a universe that runs here, but none does.')
})
