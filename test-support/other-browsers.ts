// Firefox and WebKit, which Playwright cannot drive as Debian builds them. A smoke test needs little of either.
import { spawn } from 'node:child_process'
import puppeteer from 'puppeteer-core'
import { vi } from 'vitest'
import { findProgram } from './programs.js'
import { freePort } from './tcp.js'

/** A browser with one page. */
export interface Tab {
  goto(url: string): Promise<unknown>
  /** The value of an expression in the page. */
  evaluate(expression: string): Promise<unknown>
  pressSpace(): Promise<unknown>
  close(): Promise<unknown>
}

const firefox = findProgram('TEACHPACK_FIREFOX', ['firefox-esr', 'firefox'])
const webKitDriver = findProgram('TEACHPACK_WEBKIT_DRIVER', ['WebKitWebDriver'])

/** Each is undefined if it is not installed. */
export const OTHER_BROWSERS: Readonly<Record<string, (() => Promise<Tab>) | undefined>> = {
  Firefox: firefox === undefined ? undefined : openFirefox,
  WebKit: webKitDriver === undefined ? undefined : openWebKit,
}

async function openFirefox(): Promise<Tab> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: firefox,
    timeout: 100_000,
    // With no names to look up, its telemetry and updates call nobody.
    extraPrefsFirefox: { 'network.dns.disabled': true, 'network.connectivity-service.enabled': false },
  })
  const page = await browser.newPage()
  page.setDefaultTimeout(60_000)
  // Firefox may take the end of a load that the last page had begun for the failure of this one.
  const goto = (url: string, attempts = 3): Promise<unknown> =>
    page.goto(url).catch((error: Error) => {
      if (attempts === 1 || !error.message.includes('NS_BINDING_ABORTED')) throw error
      return goto(url, attempts - 1)
    })
  return {
    goto,
    evaluate: (expression) => page.evaluate(expression),
    pressSpace: () => page.keyboard.press(' '),
    close: () => browser.close(),
  }
}

async function openWebKit(): Promise<Tab> {
  const port = await freePort()
  const driver = spawn('xvfb-run', ['--auto-servernum', webKitDriver ?? '', '--host=127.0.0.1', `--port=${port}`], {
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: '1', WEBKIT_DISABLE_DMABUF_RENDERER: '1' },
    stdio: 'ignore',
    // Its own group, so that the display and the browser end with it.
    detached: true,
  })
  const stop = (): unknown => driver.pid !== undefined && process.kill(-driver.pid)
  async function post(path: string, body: object): Promise<unknown> {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, { method: 'POST', body: JSON.stringify(body) })
    const { value } = (await reply.json()) as { value: unknown }
    if (!reply.ok) throw new Error(JSON.stringify(value))
    return value
  }

  try {
    await vi.waitFor(() => fetch(`http://127.0.0.1:${port}/status`), { timeout: 60_000, interval: 200 })
    const { sessionId } = (await post('/session', { capabilities: { alwaysMatch: {} } })) as { sessionId: string }
    const tell = (command: string, body: object): Promise<unknown> => post(`/session/${sessionId}/${command}`, body)
    const space = ['keyDown', 'keyUp'].map((type) => ({ type, value: ' ' }))
    return {
      goto: (url) => tell('url', { url }),
      evaluate: (expression) => tell('execute/sync', { script: `return ${expression}`, args: [] }),
      pressSpace: () => tell('actions', { actions: [{ type: 'key', id: 'keyboard', actions: space }] }),
      close: () => Promise.resolve(stop()),
    }
  } catch (error) {
    stop()
    throw error
  }
}
