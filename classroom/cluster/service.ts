// Calls from one server to another. Arguments and answers are plain data.
import { setTimeout as pause } from 'node:timers/promises'
import { PlainError } from '../../core/text/plain-error.js'
import { messageOf } from '../../core/text/show.js'
import { Refusal } from '../../editor/project/calls.js'
import { StoreError } from '../store/records.js'
import { OverLimit } from '../students/limits.js'
import type { Peers } from './peers.js'

export class ServerLost extends PlainError {
  constructor() {
    super('One of the servers is not answering. Try again in a few seconds.')
  }
}

type Methods = Record<string, (...args: never[]) => unknown>

export type Remote<S extends Methods> = {
  readonly [Name in keyof S]: (...args: Parameters<S[Name]>) => Promise<Awaited<ReturnType<S[Name]>>>
}

/** What every server offers under one name. */
export interface Service<S extends Methods> {
  /** It may be this server. A call rejects with ServerLost if the link breaks, or there is none. */
  at(server: string): Remote<S>
  /** The answers of those other servers that give one within a second. */
  askOthers<T>(ask: (other: Remote<S>) => Promise<T>): Promise<readonly T[]>
}

/** In milliseconds. */
const PROMPT = 1000

/** The errors that stay what they are on their way. The most particular is first. */
const ERRORS = [OverLimit, Refusal, StoreError, PlainError, Error]

type Outcome = { readonly value: unknown } | { readonly kind: number; readonly fields: object }

export function offer<S extends Methods>(peers: Peers, name: string, own: S): Service<S> {
  peers.take<readonly [string, never[]]>(name, ([method, args], caller) => {
    void outcomeOf(() => own[method]?.(...args)).then((outcome) => caller.close(outcome))
    return undefined
  })

  async function call(server: string, method: string, args: readonly unknown[]): Promise<unknown> {
    const open = peers.at(server)
    const outcome =
      open && (await new Promise<Outcome | undefined>((close) => open(name, [method, args], { send() {}, close })))
    if (outcome === undefined) throw new ServerLost()
    if ('value' in outcome) return outcome.value
    throw Object.assign(Reflect.construct(ERRORS[outcome.kind] ?? Error, []) as Error, outcome.fields)
  }

  const at = (server: string): Remote<S> =>
    Object.fromEntries(
      Object.keys(own).map((method) => [method, (...args: unknown[]) => call(server, method, args)]),
    ) as unknown as Remote<S>

  return {
    at,
    async askOthers(ask) {
      const answers = await Promise.all(peers.others().map((other) => ifPrompt(ask(at(other)).then((one) => [one]))))
      return answers.flatMap((answer) => answer ?? [])
    },
  }
}

/** An answer; or undefined, if it fails or is slow. */
export async function ifPrompt<T>(answer: Promise<T>): Promise<T | undefined> {
  const waiting = new AbortController()
  try {
    return await Promise.race([answer, pause(PROMPT, undefined, waiting)])
  } catch {
    return undefined
  } finally {
    waiting.abort()
  }
}

async function outcomeOf(work: () => unknown): Promise<Outcome> {
  try {
    return { value: await work() }
  } catch (error) {
    const { reason, limit } = error as Partial<OverLimit>
    return {
      kind: ERRORS.findIndex((kind) => error instanceof kind),
      fields: { message: messageOf(error), reason, limit },
    }
  }
}
