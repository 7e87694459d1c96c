// The process that runs one exercise of one submission. It reads a job, writes one answer, and ends.
import { writeSync } from 'node:fs'
import { text } from 'node:stream/consumers'
import { Worker } from 'node:worker_threads'
import type { Exercise } from '../../../testing/checks/exercise.js'
import type { Outcome } from '../../../testing/marking/outcome.js'
import { lockGlobals } from './globals.js'
import { ANSWER, type Job, type Watch, WORK } from './job.js'
import type * as Library from './library.js'
import { evaluate, required } from './modules.js'

const system = process
const { seal, seconds, megabytes, file, library, work, exercises } = JSON.parse(await text(system.stdin)) as Job
const clock = new Int32Array(new SharedArrayBuffer(4))
const workerData: Watch = { seal, seconds, megabytes, clock }
new Worker(new URL('watchdog.js', import.meta.url), { workerData, trackUnmanagedFds: false }).unref()

// With names that begin "node:", the library's lines and the checks' are never taken for the student's.
const loaded = await evaluate('node:teachpack', library, required, { url: import.meta.url })
const { crashed, guardLoops, listenForExamples, makeExaminer, wordsFor, LIBRARIES } = loaded as typeof Library
const findLibrary = async (name: string): Promise<object> => (await LIBRARIES[name]?.()) ?? required(name)

/** Taken now, because the student's code could replace the method with one that reads the seal. */
const encode = TextEncoder.prototype.encode.bind(new TextEncoder())

function send(outcome: Outcome): never {
  const line = encode(`\n${seal}${JSON.stringify(outcome)}\n`)
  for (let sent = 0; sent < line.length;) sent += writeSync(ANSWER, line, sent)
  return system.exit(0)
}

const { answer, readClock, print, examine } = makeExaminer({ file, seconds, clock: () => Atomics.load(clock, 0), send })

function crash(error: unknown): never {
  const message = wordsFor(error)
  const [, from, name] = /^The requested module '(.*)' does not provide an export named '(.*)'/.exec(message) ?? []
  if (from === undefined) return answer(crashed(message))
  const shown = from.replace(/.*(fp-ts|io-ts)\W+lib\W+(\w+)\.js$/, '$1/$2')
  return answer({ trouble: 'import error', message: `Import error: "${shown}" has no export named ${name}.` })
}

const parts: Exercise<unknown>[] = exercises.length === 0 ? [listenForExamples()] : []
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
await examine(parts, exports)
