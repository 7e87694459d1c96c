// The editor's one way from a project's files to a program that a worker can load.
import * as E from 'fp-ts/lib/Either.js'
import type { Scope } from '../../compile/imports.js'
import type { Problem } from '../../compile/problem.js'
import type { Remote } from '../sandbox/calls.js'
import { type Linked, pack, type Parcel } from '../sandbox/parcel.js'
import { startWorker } from '../sandbox/start-worker.js'
import type { Files } from '../settings.js'

export interface CompilerCalls {
  compile(texts: ReadonlyMap<string, string>, entry: string, home: Scope['home']): E.Either<readonly Problem[], Linked>
}

interface Compiler {
  readonly worker: Promise<Remote<CompilerCalls>>
  readonly life: AbortController
}

/** A compiler is quicker each time that it is used, so one that has finished is kept. */
const idle: Compiler[] = []

function startCompiler(): Compiler {
  const life = new AbortController()
  return { life, worker: startWorker<CompilerCalls>('compiler', {}, life.signal, { keepSpare: false }) }
}

/** If `signal` aborts first, there is never an answer. It rejects with a PlainError if the compiler cannot be fetched. */
export async function compile(
  files: Files,
  entry: string,
  signal: AbortSignal,
  home: Scope['home'] = 'project',
): Promise<E.Either<readonly Problem[], Parcel>> {
  const compiler = idle.pop() ?? startCompiler()
  const end = (): void => compiler.life.abort()
  if (signal.aborted) end()
  signal.addEventListener('abort', end)
  const texts = new Map([...files].filter((file): file is [string, string] => typeof file[1] === 'string'))
  const linked = await (await compiler.worker).compile(texts, entry, home)
  signal.removeEventListener('abort', end)
  idle.push(compiler)
  const packed = E.isLeft(linked) ? linked : E.right(await pack(linked.right, files))
  return signal.aborted ? new Promise(() => {}) : packed
}
