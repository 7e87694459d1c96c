import { type Browser, chromium } from 'playwright-core'
import { findProgram } from './programs.js'

// The headless shell is Chromium without the browser's own windows, and needs much less of the processor.
const executablePath = findProgram('TEACHPACK_CHROMIUM', [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'chrome',
])

/** For `describe.skipIf(noChromium)`. */
export const noChromium: boolean = executablePath === undefined

/** Starts a headless Chromium that talks to nobody but the pages it is sent to. */
export function launchChromium(): Promise<Browser> {
  return chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-quic', '--host-resolver-rules=MAP class.test 127.0.0.1'],
  })
}
