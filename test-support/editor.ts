// Drives the editor as a student would.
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
