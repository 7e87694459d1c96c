// Short smoke tests in the browsers that the other tests do not use.
import { pathToFileURL } from 'node:url'
import { build } from 'esbuild'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { folderWith, runCli, startSite } from '../test-support/cli.js'
import { OTHER_BROWSERS } from '../test-support/other-browsers.js'

const world = (line) => `import { bigBang } from 'teachpack'
import { emptyScene } from 'teachpack/image'
function remember(keys: string[], key: string): string[] {
  return keys.slice(0, keys.push(key))
}
${line}
export default bigBang<string[]>([], { toDraw: () => emptyScene(50, 50), onKey: remember })
`

/** Runs in the page. A second worker, started after the first has been ended, shows that there was time to hear it. */
async function heardAfterTheEnd(startInFrame) {
  const chatter = 'onmessage = ({ ports: [port] }) => { for (let at = 0; at < 100; at++) port.postMessage(at) }'
  let late = 0
  for (let round = 0; round < 2; round++) {
    const { port, end } = startInFrame(chatter)
    await new Promise((resolve) => {
      port.onmessage = () => {
        port.onmessage = () => late++
        resolve(end())
      }
    })
  }
  return late
}

let site, running
beforeAll(async () => {
  const folder = folderWith({ 'pushes/world.ts': world(''), 'early/world.ts': world('emptyScene(-1, 50)') })
  ;[site, running] = await Promise.all([
    startSite(['serve', 'war', 'pushes'], folder),
    startSite(['run', 'early'], folder),
  ])
})

for (const [name, open] of Object.entries(OTHER_BROWSERS))
  describe.skipIf(open === undefined)(`in ${name}`, () => {
    let tab
    beforeAll(async () => void (tab = await open()))
    afterAll(() => tab?.close())

    const visit = (path, { port } = site) => tab.goto(`http://127.0.0.1:${port}${path}?name=Ada`)
    const shown = (expression) => expect.poll(() => tab.evaluate(expression), { interval: 100 })
    const picture = () => shown(`document.querySelector('canvas')?.ariaLabel`)
    const text = () => shown('document.documentElement.innerText')

    test('War is played against a bot, and goes on after a reload', async () => {
      await visit(`/war/${name}`)
      await text().toContain('Add a bot')
      await tab.evaluate(`[...document.querySelectorAll('button')].find((it) => it.innerText === 'Add a bot').click()`)
      await picture().toContain('52 turns left')
      await tab.pressSpace()
      await picture().toContain('51 turns left')
      await visit(`/war/${name}`)
      await text().toContain('Connected')
      await tab.pressSpace()
      await picture().toContain('50 turns left')
    })

    test('an exported War is played from the disk', async () => {
      const file = `${folderWith()}/war.html`
      await runCli(['export', 'war', '--out', file])
      await tab.goto(pathToFileURL(file).href)
      await picture().toContain('52 turns left')
      await tab.pressSpace()
      await picture().toContain('51 turns left')
    })

    const press = async (words) => {
      const button = `[...document.querySelectorAll('button')].find((it) => it.textContent.trim().startsWith('${words}'))`
      await shown(`${button} !== undefined`).toBe(true)
      await tab.evaluate(`${button}.click()`)
    }
    const code = "document.querySelector('.cm-content')"
    const type = (words) =>
      tab.evaluate(`(${code}.focus(), document.execCommand('insertText', false, ${JSON.stringify(words)}))`)

    test('the editor runs its starter, keeps an edit, finds a type error and marks a fault', async () => {
      await visit('/_teachpack/editor')
      await press('Run')
      await picture().toContain('caught')
      await type('const wrong: string = emptyScene(-1, 5); ')
      await text().toContain('Type error')
      await text().toContain('Saved on the server')
      await visit('/_teachpack/editor')
      await text().toContain('const wrong')
      await press('Run')
      await text().toMatch(/world\.ts:1\s*Error: /)
    })

    test('the editor plays a game for two, runs its tests, and marks a lesson', async () => {
      await visit('/_teachpack/editor')
      await press('Projects')
      await press('New: Four in a row')
      await text().toContain('universe.ts')
      await press('Run')
      await shown(`[...document.querySelectorAll('.seat canvas')].map((it) => it.ariaLabel).join()`).toContain(
        'Your turn',
      )
      await press('Check')
      await text().toContain('5 of 5 tests passed')
      await press('Projects')
      await press('1. Images')
      await text().toContain('The design recipe')
      await press('Check')
      await text().toMatch(/0\/30 points[^]*Expected +an image, 180 by 120/)
    })

    test('a worker that has been ended is heard no more, though its answer was on the way', async () => {
      const options = { bundle: true, write: false, globalName: 'sandbox' }
      const { outputFiles } = await build({ entryPoints: ['editor/sandbox/frame.ts'], ...options })
      await visit('/')
      const script = `${outputFiles[0].text}; return (${heardAfterTheEnd.toString()})(sandbox.startInFrame)`
      expect(await tab.evaluate(`(() => { ${script} })()`)).toBe(0)
    })

    test('a push on the state is called a change, at its line', async () => {
      await visit('/pushes')
      await picture().toBeTruthy()
      await tab.pressSpace()
      await text().toMatch(/onKey: remember tried to change[^]*at pushes.world\.ts:4:/)
    })

    test('a fault at the top of a file has its line', async () => {
      await visit('/', running)
      await text().toMatch(/emptyScene: expects[^]*world\.ts:6:/)
    })
  })
