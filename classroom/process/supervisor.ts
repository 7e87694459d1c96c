// Each game runs in a process of its own, so that nothing that its code does can reach the server or another game.
import { shortPath } from '../../compile/node/places.js'
import { ProblemError } from '../../compile/problem.js'
import { PlainError } from '../../core/text/plain-error.js'
import { messageOf } from '../../core/text/show.js'
import type { Report } from '../../universe/room/reports.js'
import type { StoppedTask } from '../../universe/room/task.js'
import { type GameInfo, loadGame, runsOnServer } from '../games/loaded-game.js'
import type { Mirror } from '../store/mirror.js'
import type { Bounds, CountedReport, HostSettings } from './calls.js'
import { Child, Died } from './child.js'
import { clauseOf, type Death, faultOf } from './death.js'
import { Listings } from './listings.js'
import type { Recipe } from './recipe.js'

/** A game is given up once its process has ended so often, within so many milliseconds, with no room to blame. */
const TOO_OFTEN = { deaths: 4, within: 600_000 }

/** Keeps one game's process running, and starts it again from the journals when it has to be stopped. */
export class Supervisor {
  readonly listings = new Listings()
  /** Why the game has been given up, if it has. */
  givenUp: string | undefined

  /** The process, and the version that it loaded last. */
  private child: Child | undefined
  private loaded: Recipe | undefined
  private hosted: { readonly recipe: Recipe; readonly settings: HostSettings; readonly mirror?: Mirror } | undefined
  /** The process, once it is hosting; and those who are waiting for that. */
  private running: Child | undefined
  private readonly waiting: ((child: Child | undefined) => void)[] = []
  private readonly impatient = new Set<() => void>()
  /** Loading and starting again take turns. */
  private queue: Promise<unknown> = Promise.resolve()
  private stopped: readonly StoppedTask[] = []
  private blameless: readonly number[] = []
  private reserved: readonly string[] = []
  /** A process that was ended for no fault of its own. */
  private dismissed: Child | undefined
  private isClosed = false

  constructor(
    readonly game: string,
    private readonly bounds: Bounds,
    private readonly onReport: (report: CountedReport) => void,
  ) {}

  /** Loads a version of the game, without hosting it yet. Rejects with a PlainError if it is wrong. */
  async load(recipe: Recipe): Promise<GameInfo> {
    if (!runsOnServer(recipe.game)) return (await loadGame(recipe.game)).info
    return this.inTurn(() => this.loadNow(recipe)).catch((error: unknown) => {
      if (!(error instanceof Died)) throw error
      const { message, place } = faultOf(error.death, this.bounds)
      const { universe, single, prototype, folder } = recipe.game
      const entry = place?.file ?? shortPath(universe ?? single ?? prototype ?? folder)
      throw new ProblemError([{ kind: 'load', entry, message, place }])
    })
  }

  /** Hosts a version that has been loaded. The rooms of any earlier one end. */
  host(recipe: Recipe, settings: HostSettings, mirror?: Mirror): Promise<void> {
    this.hosted = { recipe, settings, mirror }
    this.givenUp = undefined
    this.stopped = this.blameless = []
    return this.start()
  }

  /** Ends the process at once, and starts another from the journals. */
  restart(): void {
    this.running = undefined
    this.dismissed = this.child
    void this.child?.kill()
  }

  /** Keeps the game from giving out these codes. */
  reserve(codes: readonly string[]): void {
    this.reserved = codes
    this.running?.calls.reserve(codes).catch(() => {})
  }

  isHosting(): boolean {
    return this.hosted !== undefined
  }

  /** Calls back with the process: now, or once it has started again. It gives undefined if none will come. */
  withChild(use: (child: Child | undefined) => void): void {
    if (this.running !== undefined || this.givenUp !== undefined || this.isClosed || !this.hosted) use(this.running)
    else this.waiting.push(use)
  }

  async calls(): Promise<Child['calls']> {
    const child = await new Promise<Child | undefined>((resolve) => this.withChild(resolve))
    if (child === undefined) throw new PlainError(this.givenUp ?? 'That room has ended.')
    return child.calls
  }

  /** Why the game is not answering, while it is not. */
  trouble(): string | undefined {
    if (this.running === undefined) return this.givenUp ?? 'It is starting.'
    const { stall } = this.running
    if (stall?.task === undefined) return stall && 'It is busy.'
    return `It is held up in ${clauseOf(stall.task)}, in the room ${stall.task.room}.`
  }

  /** The answer to a question; or undefined, as soon as it is known that the game is not answering. */
  unlessHeldUp<T>(ask: () => Promise<T>): Promise<T | undefined> {
    return new Promise((resolve, reject) => {
      const giveUp = (): void => resolve(undefined)
      if (this.trouble() !== undefined) return giveUp()
      this.impatient.add(giveUp)
      ask()
        .then(resolve, (error: Error) => (error instanceof Died ? giveUp() : reject(error)))
        .finally(() => this.impatient.delete(giveUp))
    })
  }

  async close(): Promise<void> {
    this.isClosed = true
    await (this.running?.close() ?? this.child?.kill())
    this.release(undefined)
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const done = this.queue.then(work)
    this.queue = done.catch(() => {})
    return done
  }

  private loadNow(recipe: Recipe): Promise<GameInfo> {
    if (this.isClosed) throw new PlainError('The server has stopped.')
    this.child ??= this.spawn()
    this.loaded = recipe
    return this.child.calls.load(recipe.game)
  }

  private async start(): Promise<void> {
    try {
      await this.inTurn(async () => {
        const { recipe, settings, mirror } = this.hosted as NonNullable<typeof this.hosted>
        if (this.loaded !== recipe) await this.loadNow(recipe)
        const { child, stopped } = this
        const copy = await mirror?.prepare((trouble) => void child?.calls.storeTrouble(trouble).catch(() => {}))
        if (child === undefined || child !== this.child) return
        child.connections.onChange = copy?.take.bind(copy)
        // A step is remembered in its room's journal from now on. Nothing else that was stopped is.
        this.stopped = stopped.filter(({ task }) => task.doing === 'replay' || task.doing === 'view')
        await child.calls.host({ ...settings, folder: copy?.folder ?? settings.folder, slot: copy?.slot }, stopped)
        await child.calls.reserve(this.reserved)
        if (child !== this.dismissed) this.release(child)
      })
    } catch (error) {
      if (!(error instanceof Died) && !this.isClosed) this.giveUp(`It could not be started. ${messageOf(error)}`)
    }
  }

  private spawn(): Child {
    const child = new Child(
      { game: this.game, ...this.bounds, isCareful: this.blameless.some(isLately) },
      {
        compile: (file) => (this.loaded as Recipe).compile(file),
        reported: (reports) => reports.forEach((report) => this.onReport(report)),
        listed: (changes, usage) => this.listings.update(changes, usage),
      },
      () => this.impatient.forEach((giveUp) => giveUp()),
    )
    void child.ended.then((death) => this.died(death, child === this.dismissed))
    return child
  }

  private died(death: Death, wasDismissed: boolean): void {
    const { task, limit } = death
    this.child = this.running = this.loaded = undefined
    if (this.isClosed || this.hosted === undefined || this.givenUp !== undefined) return
    if (wasDismissed) {
      this.listings.forget()
      return void this.start()
    }
    const fault = faultOf(death, this.bounds)
    this.report({ type: 'fault', room: task?.room, world: task?.world, text: fault.message, fault, limit })
    this.listings.forget()

    if (task !== undefined && task.doing !== 'initial') this.stopped = [...this.stopped, { task, fault }]
    else this.blameless = [...this.blameless.filter(isLately), Date.now()]
    if (this.blameless.length >= TOO_OFTEN.deaths)
      return this.giveUp(`Its process has ended ${TOO_OFTEN.deaths} times, in no step of any room.`)
    const rooms =
      this.hosted.settings.folder === undefined ? 'with no rooms' : 'and its rooms come back from their journals'
    this.report({ type: 'note', text: `The game starts again, ${rooms}.` })
    void this.start()
  }

  private giveUp(why: string): void {
    this.givenUp = "This game has been stopped for good. The server's terminal says why."
    this.report({ type: 'fault', text: `This game is no longer served, and its journals are kept. ${why}` })
    void this.child?.kill()
    this.release(undefined)
  }

  private release(child: Child | undefined): void {
    this.running = child
    for (const use of this.waiting.splice(0)) use(child)
  }

  private report(report: Report): void {
    const listed = report.room === undefined ? undefined : this.listings.withCode(report.room)
    const room = listed && { id: listed.id, name: listed.header.room }
    this.onReport({ report: { ...report, game: this.game }, room, count: 1 })
  }
}

const isLately = (time: number): boolean => Date.now() - time < TOO_OFTEN.within
