// Starts Racket's universe, which needs a display. It listens on every interface, and has no setting to prevent that.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { freePort } from '../../test-support/free-port.mjs'
import { announcedPort, here } from './processes.mjs'

const RACKET = process.env.TEACHPACK_RACKET ?? 'racket'
const XVFB_RUN = process.env.TEACHPACK_XVFB_RUN ?? 'xvfb-run'
const lacksDisplay = process.platform === 'linux' && !process.env.DISPLAY

/** The version of Racket, if it can be run here. */
export function racketVersion() {
  if (lacksDisplay && spawnSync(XVFB_RUN, ['--help']).error !== undefined) return undefined
  return /v([\d.]*\d)/.exec(spawnSync(RACKET, ['--version'], { encoding: 'utf8' }).stdout ?? '')?.[1]
}

/** It ends when this process does, since that closes its input. */
export async function startRacket(game) {
  const command = [RACKET, here('servers/universe.rkt'), game, String(await freePort())]
  const [program, ...args] = lacksDisplay ? [XVFB_RUN, '--auto-servernum', ...command] : command
  const child = spawn(program, args, { stdio: ['pipe', 'pipe', 'inherit'] })
  const port = await announcedPort(child)
  const lines = createInterface(child.stdout)
  return {
    port,
    async ask(question) {
      child.stdin.write(`${question}\n`)
      for (;;) {
        const [line] = await once(lines, 'line')
        if (line.startsWith('answer ')) return JSON.parse(line.slice('answer '.length))
      }
    },
  }
}
