// A short file can be made to parse for ever, so published games are compiled in a thread that can be ended.
import { once } from 'node:events'
import { Worker } from 'node:worker_threads'
import * as E from 'fp-ts/lib/Either.js'
import pLimit from 'p-limit'
import { exportedNames } from '../../../compile/node/editor-code.js'
import { inPackage } from '../../../compile/node/installation.js'
import { ProblemError } from '../../../compile/problem.js'
import type { CompiledGame, Compiling, Job } from './compile-game.js'

const MOST = { seconds: 10, megabytes: 400 }
const THREAD = inPackage('dist/classroom/published/compiling/thread.js')

export class Compiler {
  private readonly inTurn = pLimit(1)
  private worker: Promise<Worker> | undefined

  /** Rejects with a ProblemError if the game does not compile. */
  async compile(job: Job): Promise<CompiledGame> {
    const compiled = await this.inTurn(() => this.attempt(job))
    if (E.isLeft(compiled)) throw new ProblemError(compiled.left)
    return compiled.right
  }

  async close(): Promise<void> {
    const { worker } = this
    this.worker = undefined
    await (await worker)?.terminate()
  }

  private async attempt(job: Job): Promise<Compiling> {
    const worker = await (this.worker ??= start())
    worker.postMessage(job)
    try {
      const [compiled] = await once(worker, 'message', { signal: AbortSignal.timeout(MOST.seconds * 1000) })
      return compiled as Compiling
    } catch {
      await this.close()
      const message = `It could not be compiled in ${MOST.seconds} seconds and ${MOST.megabytes} MB of memory.`
      return E.left([{ kind: 'limit', message }])
    }
  }
}

async function start(): Promise<Worker> {
  const names = new Map(Object.entries(await exportedNames()))
  const worker = new Worker(THREAD, { workerData: names, resourceLimits: { maxOldGenerationSizeMb: MOST.megabytes } })
  await once(worker, 'message')
  return worker.on('error', () => {})
}
