// Runs the built command line as a user would, in folders made for the test.
import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, realpathSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { stripVTControlCharacters } from 'node:util'
import { afterAll } from 'vitest'
import { removeScratch } from '../compile/node/scratch.js'

export const BIN = fileURLToPath(new URL('../dist/classroom/bin.js', import.meta.url))
const FIXED_DEALS = new URL('fixed-deals.mjs', import.meta.url).href

const running = new Set<Started>()
const folders: string[] = []

afterAll(async () => {
  await Promise.all([...running].map((started) => started.stop('SIGKILL')))
  for (const folder of folders.splice(0)) removeScratch(folder)
})

/** A new folder, with a space and an accent in its path, that holds `files`. It is removed after the file's tests. */
export function folderWith(files: Readonly<Record<string, string | Uint8Array>> = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'teachpack tést ')))
  folders.push(folder)
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), content)
  }
  return folder
}

export interface Finished {
  readonly code: number | null
  readonly stdout: string
  readonly stderr: string
}

export interface Started {
  readonly child: ChildProcess
  /** All that it has printed so far, on either stream. */
  output(): string
  /** Waits until the output matches, and gives the match. Fails if the process ends first. */
  waitFor(pattern: RegExp): Promise<RegExpExecArray>
  readonly finished: Promise<Finished>
  stop(signal?: NodeJS.Signals): Promise<Finished>
}

/** Starts any program. It is ended after the file's tests, if not before. */
export function start(program: string, args: readonly string[], cwd: string = folderWith()): Started {
  const child = spawn(program, args, { cwd, stdio: ['pipe', 'pipe', 'pipe'] })
  const printed = { stdout: '', stderr: '', both: '' }
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text: string) => {
      printed[stream] += text
      printed.both += text
    })
  }
  const finished = once(child, 'close').then(([code]): Finished => {
    running.delete(started)
    return { code: code as number | null, stdout: printed.stdout, stderr: printed.stderr }
  })
  const started: Started = {
    child,
    finished,
    output: () => printed.both,
    async waitFor(pattern) {
      for (const deadline = Date.now() + 90_000; ; await new Promise((resume) => setTimeout(resume, 10))) {
        const match = pattern.exec(stripVTControlCharacters(printed.both))
        if (match !== null) return match
        if (!running.has(started) || Date.now() > deadline) throw new Error(`Expected ${pattern} in:\n${printed.both}`)
      }
    },
    stop(signal = 'SIGTERM') {
      child.kill(signal)
      return finished
    },
  }
  running.add(started)
  return started
}

export const startCli = (args: readonly string[], cwd?: string): Started => start(process.execPath, [BIN, ...args], cwd)

/** Runs a command to its end. */
export const runCli = (args: readonly string[], cwd?: string): Promise<Finished> => startCli(args, cwd).finished

/** Starts `serve` or `run`, on a free port unless one is given, and waits for its link. Its deals never vary. */
export async function startSite(
  args: readonly string[],
  cwd?: string,
): Promise<Started & { readonly url: string; readonly port: number }> {
  const anyPort = args.includes('--port') ? [] : ['--port', '0']
  const started = start(process.execPath, ['--import', FIXED_DEALS, BIN, ...args, ...anyPort], cwd)
  const [, port] = await started.waitFor(/http:\/\/localhost:(\d+)\s/)
  return { ...started, url: `http://localhost:${port}`, port: Number(port) }
}
