// The process that runs one exercise of one submission. It reads a job, writes one answer, and ends.
import { writeSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { Worker } from 'node:worker_threads'
import type { Check, Exercise } from '../../../testing/checks/exercise.js'
import { lockGlobals } from './globals.js'
import { ANSWER, type Failure, type Job, type Outcome, outOfTime, type Watch, WORK } from './job.js'
import type * as Library from './library.js'
import { evaluate, type Exports, required } from './modules.js'

const MOST_OUTPUT = 1_000_000
const OUTPUT_KEPT = 2000

const system = process
const { seal, seconds, megabytes, file, library, work, exercises } = JSON.parse(await text(system.stdin)) as Job
const clock = new Int32Array(new SharedArrayBuffer(4))
const workerData: Watch = { seal, seconds, megabytes, clock }
new Worker(new URL('watchdog.js', import.meta.url), { workerData, trackUnmanagedFds: false }).unref()

// With names that begin "node:", the library's lines and the checks' are never taken for the student's.
const loaded = await evaluate('node:teachpack', library, required, { url: import.meta.url })
const { describeWhereabouts, explain, guardLoops, wordsFor, LIBRARIES } = loaded as typeof Library
const findLibrary = async (name: string): Promise<object> => (await LIBRARIES[name]?.()) ?? required(name)

let printed = ''
let printedLength = 0
/** Once the hidden checks begin, nothing that the student's code says may leave: it could tell what they ask. */
let isHiding = false
let checkName: string | undefined

/** Taken now, because the student's code could replace the method with one that reads the seal. */
const encode = TextEncoder.prototype.encode.bind(new TextEncoder())

const HIDDEN = 'It happened in a hidden check.'

const isLate = (): boolean => Atomics.load(clock, 0) > seconds * 1000

/** Whatever is found after the time is up does not count. */
function answer(outcome: Outcome): never {
  if (isLate()) return send(outOfTime(seconds, isHiding ? [HIDDEN] : []))
  return send(isHiding && 'trouble' in outcome ? { ...outcome, message: HIDDEN } : outcome)
}

function send(outcome: Outcome): never {
  const line = encode(`\n${seal}${JSON.stringify({ ...outcome, printed })}\n`)
  for (let sent = 0; sent < line.length;) sent += writeSync(ANSWER, line, sent)
  return system.exit(0)
}

/** The guard's clock. The limit is on the whole exercise, so it is kept here, and the guard only says where the code is. */
function readClock(): number {
  if (!isLate()) return Atomics.load(clock, 0)
  if (isHiding) return send(outOfTime(seconds, [HIDDEN]))
  const check = checkName === undefined ? [] : [`It happened in the check "${checkName}".`]
  return send(outOfTime(seconds, [...check, ...describeWhereabouts()]))
}

function print(output: string): void {
  if (!isHiding) printed += output.slice(0, OUTPUT_KEPT - printed.length)
  printedLength += output.length
  if (printedLength > MOST_OUTPUT)
    answer({ trouble: 'output limit', message: `It printed more than ${MOST_OUTPUT} characters.` })
}

function crash(error: unknown): never {
  const message = wordsFor(error)
  const [, from, name] = /^The requested module '(.*)' does not provide an export named '(.*)'/.exec(message) ?? []
  if (from === undefined) return answer({ trouble: 'crash', message: `It threw an error: ${message}` })
  const shown = from.replace(/.*(fp-ts|io-ts)\W+lib\W+(\w+)\.js$/, '$1/$2')
  return answer({ trouble: 'import error', message: `Import error: "${shown}" has no export named ${name}.` })
}

/** The student's exports. Asking for one that is not there says so, where `undefined` would puzzle them. */
const insisting = (exports: Exports): Exports =>
  new Proxy(exports, {
    get(_, name: string) {
      if (Object.hasOwn(exports, name)) return exports[name]
      throw new Error(`${file} should export ${name === 'default' ? 'its program, after "export default"' : name}.`)
    },
  })

async function attempt(check: Check<unknown>, exports: Exports): Promise<Failure | null> {
  checkName = check.name
  try {
    await check.run(insisting(exports))
    return null
  } catch (error) {
    return isHiding ? { message: '' } : explain(error)
  }
}

const parts: Exercise<unknown>[] = []
for (const { code } of exercises) {
  const { default: exercise } = await evaluate('node:checks', code, findLibrary)
  parts.push(exercise as Exercise<unknown>)
}
// Libraries are loaded while they still have the real globals.
for (const name of work.libraries) await findLibrary(name)

guardLoops(Infinity, readClock)
lockGlobals({
  added: await findLibrary('vitest'),
  print,
  exit: (call) => answer({ trouble: 'exit', message: `It called ${call}.` }),
})
system.on('uncaughtException', crash)
system.on('beforeExit', () => answer({ trouble: 'crash', message: 'It waits for a promise that is never settled.' }))
// This tells the grader that whatever goes wrong from here on is the student's doing, and not its own.
writeSync(ANSWER, '\n')

const exports = await evaluate(WORK, work.code, findLibrary, { later: work.libraries }).catch(crash)
const failures: (Failure | null)[] = []
for (const [at, { checks }] of parts.entries()) {
  isHiding = at > 0
  for (const check of checks) failures.push(await attempt(check, exports))
}
answer({ failures })
