// A player or a bot in the editor: a screen and controls here, and the world in a worker.
import { signal } from '@preact/signals'
import * as E from 'fp-ts/lib/Either.js'
import type { Problem } from '../../../compile/problem.js'
import { make } from '../../../world/browser/dom.js'
import type { LinkStatus } from '../../../world/runtime/net/uplink.js'
import { FIRST_LIBRARIES, isModule } from '../../sandbox/library-names.js'
import type { Recorder } from '../../panel/recording.js'
import type { Remote } from '../../sandbox/calls.js'
import type { Parcel } from '../../sandbox/parcel.js'
import { answerWith, type Request } from '../../sandbox/relay.js'
import { startWorker, watchForSilence } from '../../sandbox/start-worker.js'
import type { WorkerScript } from '../../settings.js'
import { nextFrame, remoteRecorder } from '../recording/remote.js'
import type { Loaded, WorldCalls, WorldEditor } from './calls.js'
import { type Destination, linkTo } from './link.js'
import { makeView, type View } from './view.js'

/** What a seat tells whoever is running it. */
export interface SeatEvents {
  failed(problem: Problem): void
  /** It has a picture on the screen. */
  shown(): void
  status?(status: LinkStatus): void
  ended?(): void
}

export interface Role {
  readonly name: string
  /** Which of its file's worlds it plays. */
  readonly which: number
  readonly isBot: boolean
  readonly destination: Destination | undefined
}

const scriptFor = ({ libraries }: Parcel): WorkerScript =>
  libraries.every((name) => isModule(name) || FIRST_LIBRARIES.some((first) => first === name)) ? 'small-world' : 'world'

/** One life of one world. To play again, make another. */
export class Seat {
  readonly element: HTMLElement = make('div', { className: 'world' })
  readonly recorder: Recorder
  readonly isPaused = signal(false)
  readonly isOver = signal(false)
  /** Whether its worker has stopped answering. */
  readonly isStuck = signal(false)
  readonly fault = signal<Problem | undefined>(undefined)
  private readonly worker: Promise<Remote<WorldCalls>>
  /** The picture stays when the worker is stopped, and goes when the seat is closed. */
  private readonly onPage = new AbortController()
  private readonly inPlay = new AbortController()
  private readonly alive: AbortSignal
  private view: View | undefined
  private relay: ((request: Request) => void) | undefined
  private gifProgress: (fraction: number) => void = () => {}

  constructor(
    private readonly parcel: Parcel,
    events: SeatEvents,
    stopped: AbortSignal,
  ) {
    const life = new AbortController()
    for (const end of [stopped, this.onPage.signal]) end.addEventListener('abort', () => life.abort())
    life.signal.addEventListener('abort', () => this.inPlay.abort())
    this.alive = life.signal

    const { recorded, ...recorder } = remoteRecorder(() => this.worker)
    this.recorder = {
      ...recorder,
      gif: (progress) => ((this.gifProgress = progress), this.worker.then((worker) => worker.gif())),
    }
    const editor: WorldEditor = {
      nextFrame,
      recorded,
      failed: (problem) => {
        this.fault.value ??= problem
        events.failed(problem)
      },
      show: (painted, aloud) => {
        this.view?.show(painted, aloud)
        events.shown()
      },
      say: (speech) => this.view?.say(speech),
      play: (sounds) => this.view?.play(sounds),
      hush: () => this.view?.hush(),
      status: (status) => {
        this.view?.status(status)
        events.status?.(status)
      },
      refused: (reason) => this.view?.refused(reason),
      dial: (request) => this.relay?.(request),
      paused: (isPaused) => void (this.isPaused.value = isPaused),
      ended: () => {
        this.isOver.value = true
        this.inPlay.abort()
        events.ended?.()
      },
      gifProgress: (fraction) => this.gifProgress(fraction),
    }
    const starting = startWorker<WorldCalls>(scriptFor(parcel), editor, this.alive)
    starting.then(
      (worker) => watchForSilence(worker, (is) => (this.isStuck.value = is), this.alive),
      () => {},
    )
    this.worker = starting
  }

  /** Runs the top of its files. */
  async load(): Promise<ReturnType<WorldCalls['load']>> {
    return (await this.worker).load(this.parcel)
  }

  /** Starts one of the worlds that were `loaded`. Its element must be on the page. */
  async start(loaded: Loaded, { name, which, isBot, destination }: Role): Promise<void> {
    const worker = await this.worker
    const outline = loaded.worlds[which]?.outline ?? {}
    const controls = isBot ? undefined : this.inPlay.signal
    const view = (this.view = makeView(this.element, outline, worker, { controls, onPage: this.onPage.signal }))
    if (outline.toPlay && !isBot) view.addSpeaker(this.parcel)
    this.alive.addEventListener('abort', () => view.hush())
    if (destination !== undefined)
      this.relay = answerWith(linkTo(destination, name, this.alive), (reply) => void worker.hear.asEvent(reply))
    await worker.start(which, { name, isAlone: destination === undefined, ratio: devicePixelRatio, room: view.room() })
  }

  /** Loads and starts, for a file that another seat has looked into. */
  async play(role: Role): Promise<Problem | undefined> {
    const loaded = await this.load()
    if (E.isLeft(loaded)) return loaded.left.problem
    await this.start(loaded.right, role)
    return undefined
  }

  watch(isWatched: boolean): void {
    this.worker.then(
      (worker) => worker.watch(isWatched),
      () => {},
    )
  }

  /** Gives it the keyboard, if it takes any input. */
  focus(): void {
    this.element.querySelector<HTMLElement>('canvas[tabindex]')?.focus({ preventScroll: true })
  }

  close(): void {
    this.onPage.abort()
  }
}
