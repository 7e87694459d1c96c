// The real `teachpack serve`, with the bad games beside the class's.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { BAD_GAMES, fileOf } from '../isolation/bad-games.mjs'
import { openMeters } from '../network/meters.mjs'

const BIN = fileURLToPath(new URL('../../dist/classroom/bin.js', import.meta.url))
const GAME = fileURLToPath(new URL('relay', import.meta.url))

/** The careless player opens several times as many rooms as this leaves beside the class's. */
const SPARE_ROOMS = 60
const LIMITS = ['--max-step', '1', '--max-memory', '500', '--max-unused', '30']

/** Starts a server, and waits until its rooms are back. `onFailure` hears if it ends without being killed. */
export async function startServer(data, port, rooms, onFailure, more = []) {
  const meters = await openMeters((command) => command.includes(' serve ') || command.includes('relay'))
  const games = [GAME, ...[...BAD_GAMES, 'broken'].map(fileOf)]
  const flags = ['--port', String(port), '--data', data, '--max-rooms', String(rooms + SPARE_ROOMS), ...LIMITS]
  const child = spawn(process.execPath, [...meters.flags, BIN, 'serve', ...games, ...flags, ...more], {
    env: meters.env,
  })
  // One that is frozen would not notice that this process has gone.
  process.prependListener('exit', () => child.kill('SIGKILL'))
  let isKilled = false
  let lastWords = ''
  child.stderr.setEncoding('utf8').on('data', (text) => (lastWords = (lastWords + text).slice(-4000)))
  child.on('close', () => isKilled || onFailure(`The server ended by itself:\n${lastWords}`))

  const link = await new Promise((resolve) => {
    let banner = ''
    child.stdout.setEncoding('utf8').on('data', (text) => {
      const found = /(http:\S+\/_teachpack\/console\?key=\S+)\s/.exec((banner += text))
      if (found !== null) resolve(new URL(found[1]))
    })
  })

  return {
    port: Number(link.port),
    /** The path that an open console asks for. */
    overview: `${link.pathname}/overview${link.search}`,
    /** In megabytes, of the server's own process and the class's game together. */
    async memory() {
      const { heap, rss } = await meters.ask('memory')
      return { held: heap / 1e6, resident: rss / 1e6 }
    },
    async kill(signal = 'SIGKILL') {
      isKilled = true
      child.kill(signal)
      await once(child, 'close')
    },
    async freeze(milliseconds) {
      child.kill('SIGSTOP')
      await sleep(milliseconds)
      child.kill('SIGCONT')
    },
  }
}
