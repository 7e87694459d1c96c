// Sound in a page of one's own, in real Chromium.
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { launchChromium, noChromium } from '../../test-support/chromium.js'
import { listenTo, pitchesOf, untilLoud, untilSilent, wavOf } from '../../test-support/listening.js'
import { scriptForPage, serveOwnPages } from '../../test-support/own-page.js'
import { EFFECTS, WAVES } from '../sound/sound.js'
import { melody, silence, soundEffect, tone, withVolume } from '../sound/sounds.js'

describe.skipIf(noChromium)('in Chromium', () => {
  let browser, pages
  beforeAll(async () => ([browser, pages] = await Promise.all([launchChromium(), serveOwnPages()])))
  afterAll(() => Promise.all([browser.close(), pages.close()]))

  describe('rendered', () => {
    let page
    beforeAll(async () => {
      page = await browser.newPage()
      const content = await scriptForPage(`
        import { limiterTo } from './world/browser/audio-output.js'
        import { schedule } from './world/browser/synth/schedule.js'
        Object.assign(globalThis, { limiterTo, schedule })`)
      await page.evaluate(content)
    })
    afterAll(() => page.close())

    /** Plays sounds together, half a second in, and measures what comes out. */
    const measure = (...sounds) =>
      page.evaluate(async (all) => {
        const context = new OfflineAudioContext(1, 3 * 44_100, 44_100)
        const input = window.limiterTo(context.destination)
        const ends = all.map(({ parts }) => parts.reduce((at, part) => at + window.schedule(part, input, at), 0.5))
        const samples = (await context.startRendering()).getChannelData(0)
        const isHeard = (sample) => Math.abs(sample) > 0.002
        return {
          planned: Math.max(...ends) - 0.5,
          seconds: (samples.findLastIndex(isHeard) - samples.findIndex(isHeard)) / 44_100,
          peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
          cycles: samples.filter((sample, at) => sample > 0 && samples[at - 1] <= 0).length,
        }
      }, sounds)

    test.each(EFFECTS)('%s is heard for as long as it says, and does not clip', async (name) => {
      const { peak, seconds, planned } = await measure(soundEffect(name))
      expect([peak > 0.1, peak < 1]).toEqual([true, true])
      expect(seconds).toBeCloseTo(planned, 1)
    })

    test.each(WAVES)('a %s tone has its pitch and its length', async (wave) => {
      const { cycles, seconds } = await measure(tone('A4', 1, wave))
      expect(Math.abs(cycles - 440)).toBeLessThan(3)
      expect(seconds).toBeCloseTo(1, 2)
    })

    test('a melody has its rests, a volume scales, and 32 explosions do not clip', async () => {
      const beep = tone(440, 0.25, 'sine')
      expect((await measure(melody(beep, silence(1), tone(440, 0), beep))).seconds).toBeCloseTo(1.5, 2)
      expect((await measure(withVolume(0.5, beep))).peak / (await measure(withVolume(0.25, beep))).peak).toBeCloseTo(2)
      expect((await measure(...Array(32).fill(soundEffect('explosion')))).peak).toBeLessThanOrEqual(1)
    })
  })

  describe('mounted', () => {
    afterEach(() => Promise.all(browser.contexts().map((context) => context.close())))

    const counter = (clauses) => `window.game = mount(bigBang(0, {
      toDraw: (n) => withDescription('count ' + n, square(200, 'solid', 'teal')), onKey: (n) => n + 1, ${clauses}
    }), document.body)`

    async function open(script, context?) {
      const page = await (context ?? browser).newPage()
      await listenTo(page)
      await page.goto(pages.add(script))
      await page.locator('canvas').first().waitFor()
      return page
    }
    const mute = (page) => page.getByRole('button', { name: 'Mute' })

    test('every step is heard, however many fall in one frame, and so is the last', async () => {
      const page = await open(
        counter('toPlay: (before, now) => tone(100 * now + before, 30), stopWhen: (n) => n === 4'),
      )
      await page.keyboard.press('a')
      await page.evaluate(() => ['a', 'b', 'c'].forEach(window.game.key))
      await expect.poll(() => pitchesOf(page)).toEqual([100, 201, 302, 403])
      await untilLoud(page)
      await page.evaluate(() => window.game.close())
      await untilSilent(page)
    })

    test('sounds from before the first key are dropped, and that key is heard', async () => {
      // Whatever a test asks of a page counts as a person's doing, so this one waits on the console.
      const page = await browser.newPage()
      await listenTo(page)
      const ticked = page.waitForEvent('console', (line) => line.text() === '20')
      const clauses =
        'onTick: (n) => Math.min(n + 1, Math.max(n, 20)), toPlay: (_, n) => (console.log(n), tone(100 + n, 30))'
      await page.goto(pages.add(counter(clauses)))
      await ticked
      await page.keyboard.press('a')
      await untilLoud(page)
      expect(await pitchesOf(page)).toEqual([121])
    })

    test('a long melody is played to its end, in order', async () => {
      const page = await open(counter('toPlay: () => melody(...[1, 2, 3, 4].map((n) => tone(100 * n, 0.5)))'))
      await page.keyboard.press('a')
      await expect.poll(() => pitchesOf(page)).toEqual([100, 200, 300, 400])
    })

    test('of too many sounds in a step 32 play, and a later sound still does', async () => {
      const page = await open(counter('toPlay: (_, n) => n === 1 ? Array(500).fill(tone(100, 60)) : tone(200, 1)'))
      await page.keyboard.press('a')
      await untilLoud(page)
      await expect.poll(() => page.keyboard.press('a').then(() => pitchesOf(page))).toContain(200)
      expect((await pitchesOf(page)).filter((hertz) => hertz === 100)).toHaveLength(32)
    })

    test('mute silences every world and tab, takes no keys, and is remembered', async () => {
      const script = counter('toPlay: () => tone(440, 60)')
      const context = await browser.newContext()
      const other = await open(script, context)
      const page = await open(`${script}\n${script}`, context)
      await page.keyboard.press('Space')
      await untilLoud(page)
      await mute(page).first().click()
      await untilSilent(page)
      await page.keyboard.press('Space')
      await page.getByRole('img', { name: 'count 2' }).waitFor()
      expect(await page.getByRole('button', { name: 'Mute', pressed: true }).count()).toBe(2)
      await other.getByRole('button', { name: 'Mute', pressed: true }).waitFor()

      const later = await open(script, context)
      await later.keyboard.press('a')
      await expect.poll(() => pitchesOf(later)).toEqual([440])
      expect(await mute(later).getAttribute('aria-pressed')).toBe('true')
      await mute(later).press('Enter')
      await untilLoud(later)
    })

    test('a world with no toPlay has no button', async () =>
      expect(await mute(await open(counter(''))).count()).toBe(0))

    test('sounds that fall during a slow download do not pile up, and it is fetched once', async () => {
      const page = await open(counter("toPlay: (_, n) => melody(tone(100 * n, 0.02), soundFile('hum.wav'))"))
      const asked = []
      await page.route('**/hum.wav', (route) => asked.push(route))
      for (const key of 'abc') await page.keyboard.press(key)
      await expect.poll(() => asked.length).toBe(1)
      await asked[0].fulfill({ body: wavOf(5) })
      await untilLoud(page)
      await page.keyboard.press('d')
      await expect.poll(() => pitchesOf(page)).toEqual([100, 400])
      expect(asked).toHaveLength(1)
    })

    test('a toPlay that gives no sound is a fault', async () => {
      const page = await open(counter("toPlay: () => 'coin'"))
      await page.keyboard.press('a')
      await page.getByText(/toPlay: expects the function to produce a sound.*\s*The call was toPlay\(0, 1\)/).waitFor()
    })
  })
})
