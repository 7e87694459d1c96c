// Joins a running world to a page: the screen, the speaker, the controls and the notices.
import { findFile } from '#image-platform'
import { wrongArgument } from '../../core/text/arguments.js'
import { describeFault, type Fault, FaultError } from '../../core/program/fault.js'
import { checkOptions } from '../../core/program/options.js'
import { keyEvent, mouseEvent } from '../runtime/input.js'
import { type AnyWorld, isWorld, type World } from '../program.js'
import { type WorldEvent, type WorldMoment } from '../step.js'
import { attachControls } from './controls.js'
import { makeDisplay, paintingFault } from './display.js'
import { makeNotices } from './notices.js'
import { services, type PageOptions, MOUNT_RULES, type Mounted, type MountOptions } from './options.js'
import { outletTo } from './outlet.js'
import { makeScreen } from './screen.js'
import { type SessionEvents, startSession } from './session.js'
import { makeSpeaker } from './speaker.js'

/**
 * Runs a world inside `element`, and joins the universe at `register` if there is one. It throws if the address is
 * mistyped or the world has no first state. Any later fault is shown under the picture.
 *
 *     mount(world, document.body, { register: 'http://10.0.0.5:4242/war', name: 'Ada' })
 */
export function mount<S, In, Out>(
  world: World<S, In, Out>,
  element: HTMLElement,
  options: MountOptions = {},
): Mounted<S, Out> {
  if (!isWorld(world as unknown)) throw wrongArgument('mount', 1, 'a world, made with bigBang', world)
  if (!(element instanceof HTMLElement)) throw wrongArgument('mount', 2, 'an element of the page', element)
  checkOptions('mount', options, MOUNT_RULES)
  const onPage = new AbortController()
  try {
    return putOnPage(world as AnyWorld, element, options, onPage) as Mounted<S, Out>
  } catch (error) {
    onPage.abort()
    throw error
  }
}

function putOnPage(world: AnyWorld, element: HTMLElement, options: PageOptions, onPage: AbortController): Mounted {
  const { clauses } = world
  /** Aborting this takes the controls away, and lets go of whatever is held down. */
  const inPlay = new AbortController()
  onPage.signal.addEventListener('abort', () => inPlay.abort())
  const listeners = new Set<(state: unknown) => void>()
  /** The state that the listeners heard of last. */
  let told: unknown
  let failure: Fault | undefined
  /** A start is silent, though the world is told its room then. */
  let isStarting = false

  const failed = (error: unknown): void => fail(paintingFault(world, error))
  const screen = makeScreen(element, clauses, { resized: tellRoom, failed }, onPage.signal)
  const notices = makeNotices(screen.stage)
  const speaker = clauses.toPlay && makeSpeaker(screen.view, readFile, (text) => notices.passing(text), onPage.signal)
  const display = makeDisplay(world, outletTo(screen, speaker), fail, onPage.signal)
  const inspector = options[services]?.inspect?.({
    world,
    isAlone: (options.register ?? clauses.register) === undefined,
    size: screen.size,
    handle: (event) => session.handle(event),
    rewind: (moment) => session.rewind(moment),
    lookAt: (moment) => display.lookAt(moment),
  })
  const gate = (event: WorldEvent, pass: () => void): void => (inspector ? inspector.gate(event, pass) : pass())

  /** Gives the world an event, and says whether its state changed. */
  function send(event: WorldEvent): boolean {
    const before = session.moment().state
    gate(event, () => session.handle(event))
    return !Object.is(before, session.moment().state)
  }

  function tellRoom(): void {
    const room = clauses.onResize && screen.room()
    // An element that is hidden has no room at all, which is no size to lay a picture out for.
    if (room !== undefined && room.width > 1 && room.height > 1) send({ type: 'resize', ...room })
  }

  /** A fault in drawing ends the world. If it is over already, as with lastPicture, the fault is still shown. */
  function fail(fault: Fault): void {
    if (!inPlay.signal.aborted) session.end(fault)
    else if (failure === undefined) showFault(fault, options[services]?.locate?.(fault))
  }

  function showFault(fault: Fault, located?: Promise<Fault>): void {
    failure = fault
    const reword = notices.lasting(located === undefined ? describeFault(fault) : fault.message, 'fault')
    located?.then((found) => reword(describeFault(found)), reportError)
  }

  /** Passes a new moment on. What the clock does is not worth saying aloud, unless it ends the world. */
  function changed(moment: WorldMoment<unknown>, event?: WorldEvent): void {
    const { state, status } = moment
    const isNew = !Object.is(state, told)
    display.present(moment, status !== 'running' || (isNew && event !== undefined && event.type !== 'tick'))
    if (!isNew) return
    told = state
    for (const listener of listeners) shielded(() => listener(state))
  }

  const events: SessionEvents<unknown> = {
    gate,
    carry: (dial) => inspector?.carry?.(dial) ?? dial,
    size: screen.size,
    onHide: () => inPlay.abort(),
    onStart(moment, size) {
      if (size !== undefined) screen.keepSize(size)
      inspector?.started(moment)
      isStarting = true
      tellRoom()
      isStarting = false
      changed(session.moment())
      display.drawNow()
    },
    onChange(moment, event, sent) {
      if (!isStarting) display.stepped(moment)
      inspector?.changed(moment, event, sent)
      changed(moment, event)
    },
    onRefusal(reason) {
      notices.passing(reason)
      shielded(() => options.onRefusal?.(reason))
    },
    onStatus(status) {
      notices.link(status)
      // A world with an onDisconnect clause says in its own way that the universe has let it go.
      const isExplained = status.phase === 'ended' && status.cause === 'dropped' && clauses.onDisconnect !== undefined
      if (status.phase === 'ended' && !isExplained && !inPlay.signal.aborted) notices.lasting(status.reason, 'plain')
      shielded(() => options.onStatus?.(status))
    },
    onEnd(fault, located) {
      inPlay.abort()
      if (fault !== undefined) showFault(fault, located)
      display.drawNow()
      inspector?.ended()
      shielded(() => options.onEnd?.(failure && describeFault(failure)))
    },
  }
  const session = startSession(world, options, events, onPage.signal)
  told = session.moment().state
  attachControls(clauses, screen, send, inPlay.signal)

  const done = session.done.then((state) => (failure === undefined ? state : Promise.reject(new FaultError(failure))))
  done.catch(() => {})
  return {
    key: (key) => void send(keyEvent('key', key)),
    release: (key) => void send(keyEvent('release', key)),
    mouse: (x, y, kind) => void send(mouseEvent(x, y, kind)),
    state: () => session.moment().state,
    subscribe(listener) {
      if (typeof listener !== 'function') throw wrongArgument('subscribe', 1, 'a function', listener)
      listeners.add(listener)
      listener(session.moment().state)
      return () => void listeners.delete(listener)
    },
    update(handler) {
      if (typeof handler !== 'function') throw wrongArgument('update', 1, 'a function from a state to a state', handler)
      send({ type: 'update', handler })
    },
    done,
    async close() {
      onPage.abort()
      session.end()
      await done.catch(() => {})
    },
  }
}

/** A sound's file is wherever a picture's would be. */
function readFile(path: string): Uint8Array | Promise<Uint8Array> {
  const source = findFile(path)
  return source.fetch?.() ?? source.read()
}

/** Runs the page's own code. If it throws, the browser reports that, and the world goes on. */
function shielded(work: () => void): void {
  try {
    work()
  } catch (error) {
    reportError(error)
  }
}
