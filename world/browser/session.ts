// One world's life in a tab: from its start, or from where it was before a reload, to its end.
import { describeFault, type Fault } from '../../core/program/fault.js'
import type { Dial } from '../../core/wire/frames.js'
import type { LinkStatus } from '../runtime/net/uplink.js'
import type { World } from '../program.js'
import { type RunningWorld, type RunOptions, runWorld, type SavedWorld } from '../runtime/running-world.js'
import type { WorldMoment } from '../step.js'
import { workerClock } from './clock.js'
import type { Size } from './fit.js'
import { dialAfter, sayGoodbye } from './goodbye.js'
import { type Destination, type ReloadState, savedFor } from './reload-state.js'
import { services, type PageOptions } from './options.js'
import { arrival, exchangeReloadStates, identityOf } from './reload.js'
import { browserSecret } from './storage.js'

export interface SessionEvents<S> extends Required<
  Pick<RunOptions<S>, 'gate' | 'onChange' | 'onStatus' | 'onRefusal'>
> {
  /** The world is at a moment that no event led to. `size` is the scene's, if it had one before a reload. */
  onStart(moment: WorldMoment<S>, size?: Size): void
  /** `located` is the same fault with the student's line. */
  onEnd(fault?: Fault, located?: Promise<Fault>): void
  /** The page is going, and the world is about to be put aside. */
  onHide(): void
  size(): Size
  /** The way to the universe, with whatever a debugger puts in it. */
  carry(dial: Dial): Dial
}

export interface Session<S> extends Omit<RunningWorld<S>, 'save' | 'suspend'> {
  /** Goes on from an earlier moment. */
  rewind(moment: WorldMoment<S>): void
}

export function startSession<S, In, Out>(
  world: World<S, In, Out>,
  options: PageOptions,
  events: SessionEvents<S>,
  signal: AbortSignal,
): Session<S> {
  const register = options.register ?? world.clauses.register
  const { elsewhere, lastRoom } = options[services] ?? {}
  const identity = identityOf(world.clauses, options)
  const destination: Destination = { identity, room: options.room, elsewhere, isNewVisit: arrival() === 'navigate' }
  const locate = lookUpOnce(options[services]?.locate)
  let isOver = false
  let hasFault = false
  let ending: LinkStatus | undefined
  let settle: (outcome: Promise<S>) => void = () => {}
  const done = new Promise<S>((resolve) => (settle = resolve))
  done.catch(() => {})

  /** Only a game's own page shows a result again, since only that has Play again. */
  function save(): ReloadState {
    const { moment, uplink } = running.save()
    const isResult = rooms !== undefined && !hasFault && isEndOfGame(ending)
    return {
      identity,
      register,
      size: events.size(),
      moment: isOver && !isResult ? undefined : moment,
      uplink: ending === undefined ? uplink : undefined,
      rooms,
      ending,
    }
  }

  function putAside(): void {
    events.onHide()
    running.suspend()
  }

  const mayGoOnFrom = (left: ReloadState): boolean => savedFor(destination, left) !== undefined
  const { found: reloadState, changed } = exchangeReloadStates({ register, save, putAside, mayGoOnFrom }, signal)
  const resumed = savedFor(destination, reloadState) as SavedWorld<S> | undefined
  // A place in another game is in nobody's way, and the player may be back for it.
  const isInTheWay = resumed === undefined && (reloadState?.rooms === undefined || reloadState.register === register)
  const goodbye = reloadState !== undefined && isInTheWay ? sayGoodbye(reloadState, options) : Promise.resolve()
  const hasRooms = options[services] !== undefined && register !== undefined
  let rooms = resumed ? reloadState?.rooms : hasRooms ? [options.room ?? ''] : undefined
  let isUnconfirmed = resumed?.moment.status === 'running'

  function hearStatus(status: LinkStatus): void {
    const wasForgotten = isUnconfirmed && status.phase === 'ended' && status.cause === 'lost'
    if (status.phase !== 'connecting') isUnconfirmed = false
    if (wasForgotten && !isOver) return restart()
    if (status.phase === 'connected') rooms &&= [status.welcome.code, status.welcome.room ?? '']
    ending = status.phase === 'ended' ? status : undefined
    changed()
    events.onStatus(status)
  }

  function run(saved?: SavedWorld<S>): RunningWorld<S> {
    const dial = register === undefined ? undefined : dialAfter(goodbye, register, options[services]?.dial)
    const started = runWorld(world, {
      ...options,
      ...events,
      saved,
      wishes: { page: true, elsewhere, lastRoom },
      secret: options.secret ?? browserSecret(),
      clock: (seconds, tick) => workerClock(seconds, () => events.gate({ type: 'tick' }, tick)),
      dial: dial && events.carry(dial),
      describe: (fault) => locate(fault).then(describeFault),
      onStatus: hearStatus,
      onChange(moment, event, sent) {
        changed()
        events.onChange(moment, event, sent)
      },
      onEnd(_moment, fault) {
        isOver = true
        hasFault = fault !== undefined
        settle(started.done)
        events.onEnd(fault, fault && locate(fault))
      },
    })
    return started
  }

  /** Drops the running world for one at `moment`, or for a new one if the universe no longer knows the old. */
  function restart(moment?: WorldMoment<S>): void {
    running.suspend()
    running = run(moment && { moment })
    events.onStart(running.moment())
  }

  /** The start is told once the caller has its session, and before any event. */
  function announce(): void {
    if (isAnnounced) return
    isAnnounced = true
    events.onStart(running.moment(), resumed && reloadState?.size)
  }

  const lastWord = resumed && reloadState?.ending
  if (lastWord !== undefined) queueMicrotask(() => hearStatus(lastWord))
  let running = run(resumed)
  let isAnnounced = false
  queueMicrotask(announce)
  return {
    handle(event) {
      announce()
      running.handle(event)
    },
    moment: () => running.moment(),
    end: (fault) => running.end(fault),
    rewind: restart,
    done,
  }
}

/** Whether a link ended because the universe was done with a world that it had let in. */
const isEndOfGame = (ending: LinkStatus | undefined): boolean =>
  ending?.phase === 'ended' && ending.cause === 'dropped' && ending.door !== 'refused'

/** A world has one fault at most, so its line is looked up once. If that fails, the fault goes without. */
function lookUpOnce(locate?: (fault: Fault) => Promise<Fault>): (fault: Fault) => Promise<Fault> {
  let located: Promise<Fault> | undefined
  return (fault) => (located ??= locate?.(fault).catch(() => fault) ?? Promise.resolve(fault))
}
