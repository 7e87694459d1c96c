import { join } from 'node:path'
import { encode } from 'fast-png'
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest'
import { launchChromium, noChromium } from '../../test-support/chromium.js'
import { folderWith, runCli, startSite } from '../../test-support/cli.js'
import * as editor from '../../test-support/editor.js'

const { codeIn, download, fileTabs, picture, press, setCode, upload } = editor
const RED = Buffer.from(encode({ width: 3, height: 2, data: new Uint8Array(24).fill(255) }))

describe.skipIf(noChromium)("a project's files", () => {
  let site, browser
  beforeAll(async () => {
    ;[site, browser] = await Promise.all([startSite(['serve', 'war', '--max-project', '0.1']), launchChromium()])
  })
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())))
  afterAll(() => browser.close())
  const open = (query) => editor.openEditor(browser, editor.editorAt(site, query))
  const refusal = (page) => page.getByRole('dialog').getByRole('alert')

  async function newFile(page, name) {
    await page.getByLabel('Name of a new file').fill(name)
    await press(page, 'New file')
  }

  test('several lines that come as one input, as from dictation, change nothing else in a long file', async () => {
    const page = await open()
    const world = async () => Buffer.from((await download(page))['falling-stars/world.ts']).toString()
    const before = await world()
    await editor.append(page, '\n// one\n// two\n')
    expect(await world()).toBe(`${before}\n// one\n// two\n`)
  })

  test('a file and a picture are added, and the program uses both', async () => {
    const page = await open()
    await press(page, 'Files')
    for (const [name, words] of [
      ['../out', "cannot be a file's name"],
      ['World.ts', 'already'],
      ['cat.exe', 'should end as'],
    ]) {
      await newFile(page, name)
      await refusal(page).getByText(words).waitFor()
    }
    await newFile(page, 'size')
    await fileTabs(page).getByText('size.ts').waitFor()
    await setCode(
      page,
      "import { bitmap, imageWidth } from 'teachpack/image'\nexport const WIDE = imageWidth(bitmap('cat.png'))",
    )

    await press(page, 'Files')
    const add = (name, buffer) =>
      page.locator('input[accept^=image]').setInputFiles({ name, mimeType: 'image/png', buffer })
    await add('words.png', Buffer.from('no picture'))
    await refusal(page).getByText('words.png is not a PNG').waitFor()
    await add('large.png', Buffer.alloc(200_000))
    await refusal(page).getByText('the server allows 0.1 MB').waitFor()
    await add('cat.png', RED)
    await page.getByRole('img', { name: 'cat.png' }).waitFor()

    await fileTabs(page).getByText('world.ts').click()
    await editor.runCode(
      page,
      "import { text } from 'teachpack/image'\nimport { WIDE } from './size'\nexport default text(`${WIDE} wide`, 20, 'red')",
    )
    await picture(page, '3 wide').waitFor()
  })

  test('a download is a folder that the commands take, and it uploads again', async () => {
    const page = await open('?name=Ada&starter=game-for-two')
    const files = await download(page)
    const folder = folderWith(files)
    expect(await runCli(['test', 'four-in-a-row'], folder)).toMatchObject({ code: 0 })
    await (await startSite(['run', 'four-in-a-row'], folder)).stop()

    await press(page, 'Projects')
    await page.locator('input[webkitdirectory]').setInputFiles(join(folder, 'four-in-a-row'))
    await page.getByRole('heading', { name: 'four-in-a-row' }).waitFor()
    expect(await download(page)).toEqual(files)
  })

  test("a lesson's download is marked by test and by grade", async () => {
    const page = await open('?name=Ada&lesson=01-images')
    const folder = folderWith(await download(page))
    expect((await runCli(['test', '01-images'], folder)).stdout).toContain('✗ 1.1 A flag')
    expect((await runCli(['grade', '01-images', '--lesson', '1'], folder)).stdout).toMatch(/A flag.*0\/\d/)
  })

  test('an upload may be saved as Windows saves it, and what is left out is named', async () => {
    const page = await open()
    await upload(page, 'my game', {
      'world.ts': Buffer.from('\ufeff// café\r\n// two', 'utf16le'),
      'old.ts': Buffer.from('// café au lait, déjà vu', 'latin1'),
      'notes.docx': 'PK',
      '.DS_Store': 'x',
      'node_modules/a/index.js': 'x',
    })
    await page.getByText('does not have notes.docx').waitFor()
    expect(await fileTabs(page).allTextContents()).toEqual(['old.ts', 'world.ts'])
    expect(await codeIn(page)).toBe('// café\n// two')
    await fileTabs(page).getByText('old.ts').click()
    await expect.poll(() => codeIn(page)).toBe('// café au lait, déjà vu')

    await press(page, 'Projects')
    await page
      .locator('input[accept=".zip"]')
      .setInputFiles({ name: 'cut.zip', mimeType: '', buffer: Buffer.from('PK\x03\x04') })
    await refusal(page).getByText('cut.zip cannot be read: it is cut short').waitFor()
  })
})
