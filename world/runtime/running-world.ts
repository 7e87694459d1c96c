// Puts a world's loop and its link to a universe together. The browser and Node both run worlds through this.
import * as E from 'fp-ts/lib/Either.js'
import { type Clock, wallClock } from '../../core/program/clock.js'
import { describeFault, type Fault, FaultError } from '../../core/program/fault.js'
import type { Dial, Hello } from '../../core/wire/frames.js'
import { deepFreeze } from '../../core/program/freeze.js'
import type { IWorld } from '../../core/protocol/iworld.js'
import type { Message } from '../../core/protocol/message.js'
import { PlainError } from '../../core/text/plain-error.js'
import { liveSeed } from '../../core/program/seed.js'
import { type JoinOptions, targetOf } from './join.js'
import { worldLoop } from '../loop.js'
import { type LinkStatus, openUplink, type SavedUplink, type Uplink } from './net/uplink.js'
import type { World } from '../program.js'
import { startWorld, type WorldEvent, type WorldMoment } from '../step.js'

/** A world that was put aside for a reload. */
export interface SavedWorld<S> {
  readonly moment: WorldMoment<S>
  readonly uplink?: SavedUplink
}

export interface RunOptions<S> extends JoinOptions {
  readonly clock?: Clock
  /** Another way to reach the universe than a socket to `register`. */
  readonly dial?: Dial
  /** Seconds to keep trying for the first connection. */
  readonly patience?: number
  /** More for the hello. */
  readonly wishes?: Pick<Hello, 'page' | 'elsewhere' | 'lastRoom'>
  /** What to go on from. A world that was over stays so, and joins nothing. */
  readonly saved?: SavedWorld<S>
  /** Stands between the loop and the events that come from the universe, so that a debugger can hold them back. */
  readonly gate?: (event: WorldEvent, pass: () => void) => void
  readonly onChange?: (moment: WorldMoment<S>, event: WorldEvent, sent: Message | undefined) => void
  /** A message, from this world or to it, was refused. The world goes on. */
  readonly onRefusal?: (reason: string) => void
  readonly onStatus?: (status: LinkStatus) => void
  /** The world is over. `done` settles a little later, once its last messages are delivered. */
  readonly onEnd?: (moment: WorldMoment<S>, fault?: Fault) => void
  /** A fault in words, for the server. A page looks up the student's line first. */
  readonly describe?: (fault: Fault) => Promise<string>
}

export interface RunningWorld<S> {
  handle(event: WorldEvent): void
  moment(): WorldMoment<S>
  /** The final state. It rejects with a FaultError, or with a PlainError if the world was never let in. */
  readonly done: Promise<S>
  /** Ends the world and leaves its universe. Give a fault that happened outside the loop, as in toDraw. */
  end(fault?: Fault): void
  /** All that it needs to go on later, as it is now. */
  save(): SavedWorld<S>
  /** Stops without leaving, for a reload. Neither `onEnd` nor `done` hears of it. */
  suspend(): void
}

/** Starts a world. It throws a PlainError for a mistyped address, and a FaultError if the world has no first state. */
export function runWorld<S, In, Out>(world: World<S, In, Out>, options: RunOptions<S> = {}): RunningWorld<S> {
  const first =
    options.saved === undefined
      ? startWorld(world, options.seed ?? liveSeed())
      : E.right({ moment: deepFreeze(options.saved.moment) })
  if (E.isLeft(first)) throw new FaultError(first.left)

  const { gate = (_event, pass) => pass(), describe = (fault) => Promise.resolve(describeFault(fault)) } = options
  let failure: Error | undefined
  let isSuspended = false
  const [over, markOver] = signal()
  const [unlinked, markUnlinked] = signal()

  const loop = worldLoop(world, first.right, {
    clock: options.clock ?? wallClock,
    send: (message) => uplink?.send(message),
    changed: (moment, event, sent) => options.onChange?.(moment, event, sent),
    refused(fault) {
      uplink?.report('refused', fault.message)
      options.onRefusal?.(fault.message)
    },
    ended(moment, fault) {
      if (isSuspended) return
      if (fault === undefined) uplink?.leave()
      else {
        failure = new FaultError(fault)
        void describe(fault)
          .catch(() => fault.message)
          .then((text) => {
            uplink?.report('fault', text)
            uplink?.leave()
          })
      }
      options.onEnd?.(moment, fault)
      markOver()
    },
  })

  const arrive = (event: WorldEvent): void => gate(event, () => loop.handle(event))
  const isResult = options.saved !== undefined && options.saved.moment.status !== 'running'
  const target = isResult ? undefined : targetOf(world, options)
  const uplink: Uplink | undefined =
    target &&
    openUplink({
      ...target,
      hello: { ...target.hello, ...options.wishes },
      patience: options.patience ?? 10,
      saved: options.saved?.uplink,
      joined: ({ me }) => arrive({ type: 'connect', me: me as IWorld }),
      received: (message) => arrive({ type: 'receive', message }),
      refused: (reason) => options.onRefusal?.(reason),
      status(status) {
        options.onStatus?.(status)
        if (status.phase !== 'ended') return
        if (status.cause === 'refused' || status.cause === 'password') failure ??= new PlainError(status.reason)
        arrive({ type: 'disconnect', reason: status.reason })
        markUnlinked()
      },
    })
  if (uplink === undefined) markUnlinked()
  else options.onStatus?.({ phase: 'connecting' })

  // Started a moment later, so that the caller has what this function returns before any of its callbacks run.
  let isStarted = false
  const started = (): typeof loop => {
    if (!isStarted) {
      isStarted = true
      loop.start()
    }
    return loop
  }
  queueMicrotask(started)

  const done = over
    .then(() => within(GOODBYE_SECONDS, unlinked))
    .then(() => (failure === undefined ? loop.moment().state : Promise.reject(failure)))
  // Nobody has to wait for a world. One that fails while nobody does must not end the process.
  done.catch(() => {})

  return {
    handle: (event) => started().handle(event),
    moment: () => loop.moment(),
    done,
    end: (fault) => started().end(fault),
    save: () => ({ moment: loop.moment(), uplink: uplink?.save() }),
    suspend() {
      isSuspended = true
      started().end()
      uplink?.suspend()
    },
  }
}

/** How long `done` waits for a goodbye to get through. The link itself keeps trying for the whole grace period. */
const GOODBYE_SECONDS = 5

/** A promise, and the function that fulfils it. */
function signal(): readonly [Promise<void>, () => void] {
  let fulfil = (): void => {}
  return [new Promise<void>((resolve) => (fulfil = resolve)), () => fulfil()]
}

function within(seconds: number, promise: Promise<void>): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, seconds * 1000)
    void promise.then(() => resolve(clearTimeout(timer)))
  })
}
