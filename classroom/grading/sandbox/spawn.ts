import { spawn } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { join } from 'node:path'
import type { Readable } from 'node:stream'
import { PlainError } from '../../../core/text/plain-error.js'
import { compileSandboxLibrary } from '../../../compile/node/own-code.js'
import { inPackage } from '../../../compile/node/installation.js'
import { outOfMemory, outOfTime } from '../../../testing/marking/limits.js'
import type { Outcome } from '../../../testing/marking/outcome.js'
import { ANSWER, type Job } from './job.js'
import { readingFlags } from './readable.js'

const SANDBOX = inPackage('dist/classroom/grading/sandbox')

const FLAGS = [
  '--no-warnings',
  '--experimental-vm-modules',
  '--frozen-intrinsics',
  '--disallow-code-generation-from-strings',
  // With permissions on, what is not allowed here is refused: writing files, starting processes, and most reading.
  process.allowedNodeEnvironmentFlags.has('--permission') ? '--permission' : '--experimental-permission',
  '--allow-addons',
  '--allow-worker',
]

/** The only variables that are passed on. An instructor's others may hold secrets. */
const PASSED_ON = /^(PATH|HOME|SystemRoot|TEMP|TMP|LOCALAPPDATA|(DY)?LD_LIBRARY_PATH|TEACHPACK_CANVAS)$/i

/** A process that only waits uses no processor time. It is ended after this many times its limit, by the clock. */
const PATIENCE = 6

const LONGEST_ANSWER = 20_000_000

let compiledLibrary: Promise<string> | undefined

/** Runs a job in a process of its own, which may read the paths in `readable`. Whatever it does, there is an outcome. */
export async function runJob(job: Omit<Job, 'seal' | 'library'>, readable: readonly string[]): Promise<Outcome> {
  const library = await (compiledLibrary ??= compileSandboxLibrary(join(SANDBOX, 'library.js')))
  const seal = randomUUID()
  const child = spawn(
    process.execPath,
    [...FLAGS, ...readingFlags(readable), `--max-old-space-size=${job.megabytes}`, join(SANDBOX, 'child.js')],
    {
      stdio: ['pipe', 'ignore', 'pipe', 'pipe'],
      env: Object.fromEntries(Object.entries(process.env).filter(([name]) => PASSED_ON.test(name))),
      timeout: Math.min(job.seconds * PATIENCE * 1000, 2 ** 31 - 1),
      killSignal: 'SIGKILL',
      windowsHide: true,
    },
  )
  const answers = collect(child.stdio[ANSWER] as Readable, LONGEST_ANSWER)
  const errors = collect(child.stderr as Readable, 4000)
  // A process that ends before it has read its job is reported when it closes.
  child.stdin?.on('error', () => {}).end(JSON.stringify({ ...job, seal, library }))

  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code, signal) => {
      const outcome = sealedIn(answers(), seal)
      if (outcome !== undefined) resolve(outcome)
      else if (child.killed) resolve(outOfTime(job.seconds))
      else if (/out of memory|invalid (size|array length)/i.test(errors())) resolve(outOfMemory(job.megabytes))
      else if (answers() === '') reject(new PlainError(`The checks could not be started.\n${errors()}`))
      else resolve({ trouble: 'crash', message: `Its process ended with ${signal ?? `code ${code}`}.\n${errors()}` })
    })
  })
}

/** Gathers the beginning of a stream's text, and gives the function that reads it. */
function collect(stream: Readable, most: number): () => string {
  let text = ''
  stream.setEncoding('utf8').on('data', (more: string) => {
    if (text.length < most) text += more
  })
  return () => text
}

function sealedIn(answers: string, seal: string): Outcome | undefined {
  const line = answers.split('\n').findLast((each) => each.startsWith(seal))
  try {
    return line === undefined ? undefined : (JSON.parse(line.slice(seal.length)) as Outcome)
  } catch {
    return undefined // The process was ended halfway through its answer.
  }
}
