import * as E from 'fp-ts/lib/Either.js'
import { parseAddress } from '../../core/wire/address.js'
import { wrongArgument } from '../../core/text/arguments.js'
import { wallClock } from '../../core/program/clock.js'
import { FaultError } from '../../core/program/fault.js'
import type { Image } from '../../core/kind.js'
import { A_FUNCTION, ABOVE_ZERO, checkOptions, type Rule } from '../../core/program/options.js'
import { printableLines } from '../../core/text/show.js'
import { keyEvent, mouseEvent } from './input.js'
import { JOIN_RULES, type JoinOptions } from './join.js'
import type { Key, MouseKind } from '../keys.js'
import { dialRacket } from './net/racket-dial.js'
import { isWorld, type World } from '../program.js'
import { type RunOptions, runWorld } from './running-world.js'
import { drawWorld } from '../draw.js'

export interface ConnectOptions extends JoinOptions {
  /** Runs the world's clock this many times faster. */
  readonly speed?: number
  /** Hears why a message, from this world or to it, was refused or held back. By default that goes to standard error. */
  readonly onRefusal?: (reason: string) => void
}

const RULES = {
  ...JOIN_RULES,
  speed: ABOVE_ZERO,
  onRefusal: A_FUNCTION,
} satisfies Record<keyof ConnectOptions, Rule>

/** A world that runs in Node, with no screen. */
export interface Player<S> {
  key(key: Key): void
  release(key: Key): void
  mouse(x: number, y: number, kind: MouseKind): void
  state(): S
  /** What the world would show now. toDraw runs only when this is called. */
  picture(): Image
  /** The final state, once the world stops or is dropped. Rejects with its fault, or if it was never let in. */
  readonly done: Promise<S>
  /** Leaves the universe, after delivering what was sent. */
  close(): Promise<void>
}

/** Runs a world with no screen, and joins the universe at `register` if there is one. */
export function connect<S, In, Out>(world: World<S, In, Out>, options: ConnectOptions = {}): Player<S> {
  if (!isWorld(world as unknown)) throw wrongArgument('connect', 1, 'a world, made with bigBang', world)
  checkOptions('connect', options, RULES)
  try {
    return runHeadless(world, options)
  } catch (error) {
    if (error instanceof FaultError) return neverStarted(error)
    throw error
  }
}

/** A world whose first state was a fault. It ends as any faulty world does, but has nothing to show. */
function neverStarted(fault: FaultError): Player<never> {
  const done = Promise.reject(fault)
  done.catch(() => {})
  const ignore = (): void => {}
  const fail = (): never => {
    throw fault
  }
  return {
    key: ignore,
    release: ignore,
    mouse: ignore,
    state: fail,
    picture: fail,
    done,
    close: () => Promise.resolve(),
  }
}

/** `connect`, with the further options that the command line needs. */
export function runHeadless<S, In, Out>(world: World<S, In, Out>, options: ConnectOptions & RunOptions<S>): Player<S> {
  const { speed = 1, onRefusal = (reason) => console.warn(printableLines(reason)) } = options

  const register = options.register ?? world.clauses.register
  const address = register === undefined ? undefined : parseAddress(register)
  const running = runWorld(world, {
    ...options,
    dial: options.dial ?? (address?.kind === 'racket' ? dialRacket(address) : undefined),
    clock: (seconds, tick) => wallClock(seconds / speed, tick),
    onRefusal,
    onStatus(status) {
      if (status.phase === 'waiting') onRefusal(status.reason)
      options.onStatus?.(status)
    },
  })
  return {
    key: (key) => running.handle(keyEvent('key', key)),
    release: (key) => running.handle(keyEvent('release', key)),
    mouse: (x, y, kind) => running.handle(mouseEvent(x, y, kind)),
    state: () => running.moment().state,
    picture() {
      const picture = drawWorld(world, running.moment())
      if (E.isLeft(picture)) throw new FaultError(picture.left)
      return picture.right
    },
    done: running.done,
    async close() {
      running.end()
      await running.done.catch(() => {})
    },
  }
}
