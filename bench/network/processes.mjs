// Starting a server, and asking it what it has used.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { removeScratch } from '../../dist/compile/node/scratch.js'
import { openMeters } from './meters.mjs'

export const here = (path) => fileURLToPath(new URL(path, import.meta.url))

export const BIN = here('../../dist/classroom/bin.js')

/** Has an interruption end this process by `exit`, which is what stops its servers and removes its folders. */
export function exitWhenStopped() {
  for (const event of ['SIGINT', 'SIGTERM', 'disconnect']) process.on(event, () => process.exit(1))
}

/** A new folder, which is removed when this process ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'teachpack-bench-'))
  process.on('exit', () => removeScratch(folder))
  return folder
}

/** Waits for a process to print the link that it serves, and gives the port. */
export function announcedPort(child) {
  return new Promise((resolve, reject) => {
    let printed = ''
    child.stdout.on('data', (data) => {
      const link = /http:\/\/localhost:(\d+)\D/.exec((printed += data))
      if (link !== null) resolve(Number(link[1]))
    })
    child.on('error', reject)
    child.on('exit', () => reject(new Error(`The server ended before it was ready.\n${printed}`)))
  })
}

/** Starts a Node server with meter.mjs in it. It ends when this process does. */
export async function startNode(args, env = {}) {
  const meters = await openMeters()
  const child = spawn(process.execPath, [...meters.flags, ...args], {
    cwd: scratchFolder(),
    env: { ...meters.env, ...env },
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  process.prependListener('exit', () => child.kill('SIGKILL'))
  return {
    pid: child.pid,
    port: await announcedPort(child),
    ask: (question) => meters.ask(question),
    async kill(signal = 'SIGKILL') {
      child.kill(signal)
      await once(child, 'exit')
    },
  }
}

/** `teachpack serve` for one of the games here. Its limits are the defaults, and its journal is on. */
export const startTeachpack = (game, flags = [], bin = BIN) =>
  startNode([bin, 'serve', here(`games/${game}`), '--port', '0', ...flags])
