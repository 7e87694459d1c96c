// The editor's one way from a project's files to a program that a worker can load.
// A compiler has a worker of its own, because a short file can be made to parse for ever.
import * as E from 'fp-ts/lib/Either.js'
import type { Problem } from '../../compile/problem.js'
import type { Remote } from '../sandbox/calls.js'
import { downloadNames } from '../sandbox/downloads.js'
import { pack, type Parcel } from '../sandbox/parcel.js'
import { startWorker } from '../sandbox/start-worker.js'
import { type Files, textsIn } from '../settings.js'
import type { CompilerCalls, CompilerEditor, Job } from './calls.js'

/** If `signal` aborts first, there is never an answer. It rejects if the compiler cannot be fetched. */
export type Compile = (
  files: Files,
  entry: string,
  signal: AbortSignal,
  options?: Partial<Pick<Job, 'home' | 'isChecks' | 'hasPage'>>,
) => Promise<E.Either<readonly Problem[], Parcel>>

interface Compiler {
  readonly worker: Promise<Remote<CompilerCalls>>
  readonly life: AbortController
}

const editor: CompilerEditor = { names: downloadNames }

function compileWith(script: 'compiler' | 'quick-compiler'): Compile {
  /** A compiler is quicker each time that it is used, so one that has finished is kept. */
  const idle: Compiler[] = []
  function start(): Compiler {
    const life = new AbortController()
    return { life, worker: startWorker<CompilerCalls>(script, editor, life.signal, { keepSpare: false }) }
  }

  return async (files, entry, signal, options) => {
    if (signal.aborted) return never()
    const compiler = idle.pop() ?? start()
    const end = (): void => compiler.life.abort()
    signal.addEventListener('abort', end)
    const texts = textsIn(files)
    const linked = await (await compiler.worker).compile({ texts, entry, home: 'project', ...options })
    signal.removeEventListener('abort', end)
    idle.push(compiler)
    const packed = E.isLeft(linked) ? linked : E.right(await pack(linked.right, files))
    return signal.aborted ? never() : packed
  }
}

const never = (): Promise<never> => new Promise(() => {})

export const compile: Compile = compileWith('compiler')

/** For the first picture. It has no fp-ts, and of a program with a mistake it may say less, or nothing. */
export const compileQuickly: Compile = compileWith('quick-compiler')
