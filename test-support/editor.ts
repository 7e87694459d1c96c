// Drives the editor as a student would.
import { readFileSync } from 'node:fs'
import { unzipSync, zipSync } from 'fflate'
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core'
import { EDITOR_PATH } from '../editor/settings.js'

/** The editor's address on a classroom's network, which is no secure context. Chromium finds this name on loopback. */
export const editorAt = ({ port }: { readonly port: number }, query = '?name=Ada'): string =>
  `http://class.test:${port}${EDITOR_PATH}${query}`

/** Opens an address as somebody with a browser of their own, and waits for the code. */
export async function openEditor(
  browser: Browser,
  address: string,
  options: BrowserContextOptions = {},
): Promise<Page> {
  const context = await browser.newContext({ viewport: { width: 1366, height: 680 }, ...options })
  context.setDefaultTimeout(60_000)
  const page = await context.newPage()
  await page.goto(address)
  await page.locator('.cm-content').waitFor()
  return page
}

export const press = (page: Page, name: string): Promise<void> =>
  page.getByRole('button', { name, exact: true }).click()

/** Replaces the text of the file that is showing. */
export async function setCode(page: Page, text: string): Promise<void> {
  await page.locator('.writing .cm-content').focus()
  await page.keyboard.press('ControlOrMeta+a')
  await page.keyboard.insertText(text)
}

export async function runCode(page: Page, text: string): Promise<void> {
  await setCode(page, text)
  await press(page, 'Run')
}

/** A picture that has been painted, by some of the words that a screen reader gets for it. */
export const picture = (within: Page | Locator, words: string | RegExp = /./): Locator =>
  within.locator('canvas').and(within.getByRole('img', { name: words }))

export const problems = (page: Page): Locator => page.getByRole('list', { name: 'Problems' })

/** The text of the file that is showing, without a partner's cursor. Only so much is on the page as fits in view. */
export const codeIn = (page: Page): Promise<string> =>
  page.locator('.writing .cm-line').evaluateAll((lines) =>
    lines
      .map((line) => {
        const copy = line.cloneNode(true) as HTMLElement
        for (const widget of copy.querySelectorAll('[contenteditable=false]')) widget.remove()
        return copy.textContent
      })
      .join('\n'),
  )

/** Types at the end of the file that is showing. */
export async function append(page: Page, text: string): Promise<void> {
  await page.locator('.writing .cm-content').focus()
  await page.keyboard.press('ControlOrMeta+End')
  await page.keyboard.insertText(text)
}

/** Waits until the page says this of the work. */
export const saved = (page: Page, words = 'Saved on the server'): Promise<void> =>
  page.locator('.saved').getByText(words, { exact: true }).waitFor()

export const fileTabs = (page: Page): Locator =>
  page.getByRole('navigation', { name: 'Open a file' }).getByRole('button')

/** Makes a new project of these files, by uploading a zip of a folder. */
export async function upload(
  page: Page,
  folder: string,
  files: Readonly<Record<string, string | Uint8Array>>,
): Promise<void> {
  const entries = Object.entries(files).map(([path, content]) => [`${folder}/${path}`, Buffer.from(content)] as const)
  await press(page, 'Projects')
  const buffer = Buffer.from(zipSync(Object.fromEntries(entries)))
  await page.locator('input[accept=".zip"]').setInputFiles({ name: 'work.zip', mimeType: 'application/zip', buffer })
  await page.getByRole('dialog').waitFor({ state: 'detached' })
}

/** The files in the zip that Download gives. */
export async function download(page: Page): Promise<Record<string, Uint8Array>> {
  await press(page, 'Projects')
  const [zip] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')])
  await press(page, 'Close')
  return unzipSync(readFileSync(await zip.path()))
}
