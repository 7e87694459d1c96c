// A published game that is open in a thread: its room host, with QuickJS to take its steps.
import { type Clock, wallClock } from '../../../core/program/clock.js'
import { FaultError } from '../../../core/program/fault.js'
import { PlainError } from '../../../core/text/plain-error.js'
import { Host, type Usage } from '../../../universe/room/host.js'
import type { Farewell } from '../../../universe/room/member.js'
import type { ListedRoom } from '../../../universe/room/directory.js'
import type { Report } from '../../../universe/room/reports.js'
import { Room } from '../../../universe/room/room.js'
import type { Minder, StoppedTask, Task } from '../../../universe/room/task.js'
import { addBotTo, bringBotsBack } from '../../games/room-bots.js'
import { clauseOf } from '../../process/death.js'
import { type Change, MirroredStore } from '../../store/mirror.js'
import type { Engine } from '../engine/engine.js'
import { type GameInEngine, loadGame } from '../engine/load-game.js'
import type { GamePlan, LaneSettings, News } from './calls.js'
import { folderStore, gameStore } from './game-store.js'
import { Reporter } from './reporter.js'
import { Share, type Scheduler } from './scheduler.js'

export interface Surroundings {
  readonly settings: LaneSettings
  readonly engine: Engine
  readonly scheduler: Scheduler
  readonly changed: (change: Change) => void
  readonly tell: (news: News) => void
  readonly leave: (stopped: readonly StoppedTask[]) => void
}

/** In the quick lane a step has so many milliseconds, and a game may have so many in each period. */
const QUICK = { step: 20, share: 1250, period: 5000 }

/** A game may send so many characters a millisecond, and be so many milliseconds ahead of that. */
const SENDING = { rate: 2000, ahead: 2000 }

const LOST: Farewell = { cause: 'dropped', reason: 'This room could not be brought back from its journal.' }

export class OpenGame {
  /** Until it has loaded, there is none. */
  host: Host | undefined
  others: Usage = { worlds: 0, rooms: 0 }
  /** From now on nothing is stored and nothing is sent, so its worlds will say again what has not been confirmed. */
  isCut = false
  private game: GameInEngine | undefined
  private readonly share = new Share()
  private readonly reporter: Reporter
  private readonly rooms = new Set<Room>()
  private mirrored: MirroredStore | undefined
  private task: Task | undefined
  private period = { began: performance.now(), spent: 0 }

  constructor(
    private readonly plan: GamePlan,
    private readonly around: Surroundings,
  ) {
    this.reporter = new Reporter((news) => {
      const roomsInPlay = [...this.rooms].filter(({ roster }) => roster.members.size > 0).length
      around.tell({ ...news, roomsInPlay, usage: this.host?.usage() ?? { worlds: 0, rooms: 0 } })
    })
  }

  async load(): Promise<void> {
    const { settings, engine } = this.around
    const game = await loadGame(engine, this.plan.code, {
      ...settings,
      patience: settings.isQuick ? QUICK.step : undefined,
      print: (line) => (this.task?.doing === 'replay' || !this.host ? undefined : this.reporter.print(line)),
      onEnd: (why) => this.cut(why === 'stuck' ? this.task : undefined),
    }).catch((error: unknown) => (this.isCut && settings.isQuick ? undefined : Promise.reject(error)))
    if (game === undefined || this.isCut) return
    this.game = game
    const host = (this.host = this.hostOf(game))
    host.directory.watchers.add((room) => this.follow(room, host, game))
    if (game.bot !== undefined) bringBotsBack(host, game.bot)
    for (const { task, fault } of this.plan.stopped) this.report({ ...task, type: 'fault', text: fault.message, fault })
    void host.restore(this.plan.stopped)
  }

  /** Does a job in this game's turn. */
  readonly inTurn = (job: () => void): void => {
    if (this.isCut) return
    this.around.scheduler.add(this.share, () => {
      const began = performance.now()
      job()
      this.charge(began)
    })
  }

  /** A game that sends a flood waits for it to drain. */
  sent(characters: number): void {
    const { share } = this
    share.notBefore = Math.max(share.notBefore, performance.now() - SENDING.ahead) + characters / SENDING.rate
  }

  async addBot(room: string): Promise<void> {
    if (this.host === undefined) throw new PlainError('That room has ended.')
    await addBotTo(this.host, room, this.game?.bot, 'This game').catch((error: unknown) => {
      if (!(error instanceof FaultError)) throw error
      this.report({ type: 'world-fault', text: error.message })
      throw new PlainError("The bot could not start. The game's author can see why.")
    })
  }

  storeTrouble(trouble: string | undefined): void {
    this.inTurn(() => this.mirrored?.setTrouble(trouble, this.host))
  }

  close(farewell?: Farewell): void {
    const { host } = this
    if (farewell !== undefined) for (const room of host?.directory.all() ?? []) host?.end(room, farewell)
    host?.close()
    this.isCut = true
    this.game?.universe.machine.close()
    this.around.scheduler.remove(this.share)
    this.reporter.flush()
  }

  private hostOf({ runner }: GameInEngine): Host {
    const { name, tag, folder, isCopy } = this.plan
    const { limits, password, diskBytes } = this.around.settings
    const store = folderStore(folder)
    this.mirrored = isCopy ? new MirroredStore(store, this.around.changed) : undefined
    return new Host({
      game: name,
      runner,
      limits,
      password,
      store: gameStore(this.mirrored ?? store, folder, diskBytes, () => this.isCut),
      hasConsole: true,
      neverPauses: true,
      codePrefix: tag,
      clock: this.clock,
      defer: this.inTurn,
      mind: this.mind,
      onReport: (report) => this.report(report),
      neighbours: {
        games: [name],
        owner: "This game's author",
        usage: () => this.others,
        hasCode: () => false,
        populationChanged: () => this.reporter.soon(),
      },
    })
  }

  /** A tick waits for its turn too, and those that come meanwhile are gone. */
  private readonly clock: Clock = (seconds, tick) => {
    let state: 'idle' | 'waiting' | 'stopped' = 'idle'
    const stop = wallClock(seconds, () => {
      if (state !== 'idle') return
      state = 'waiting'
      this.inTurn(() => {
        if (state !== 'waiting') return
        state = 'idle'
        tick()
      })
    })
    return () => {
      state = 'stopped'
      stop()
    }
  }

  private readonly mind: Minder = (task, work) => {
    this.task = task
    try {
      return work()
    } finally {
      this.task = undefined
    }
  }

  private charge(began: number): void {
    if (began - this.period.began > QUICK.period) this.period = { began, spent: 0 }
    const { isQuick, stepMilliseconds } = this.around.settings
    const spent = performance.now() - began
    this.period.spent += spent
    if (isQuick && this.period.spent > QUICK.share) this.cut()
    if (spent >= stepMilliseconds) this.share.overran(stepMilliseconds, performance.now())
  }

  /** `stuck` is what could not be interrupted. */
  private cut(stuck?: Task): void {
    if (this.isCut) return
    this.isCut = true
    this.around.scheduler.remove(this.share)
    const fault = stuck && this.game?.universe.faultOf(clauseOf(stuck), { why: 'time' })
    // The host is in the middle of a step.
    setImmediate(() => {
      this.close()
      this.around.leave(stuck && fault ? [{ task: stuck, fault }] : [])
    })
  }

  private follow(room: ListedRoom, host: Host, game: GameInEngine): void {
    if (room instanceof Room && host.directory.awake.has(room) && !this.rooms.has(room)) {
      this.rooms.add(room)
      room.watchers.add((step) => this.isCut || this.reporter.step(room.header.code, step))
    }
    for (const gone of [...this.rooms].filter((each) => !host.directory.awake.has(each))) {
      this.rooms.delete(gone)
      this.inTurn(() => game.runner.release(gone.moment()))
    }
    // Nobody has a console to say how such a room should go on.
    if (!(room instanceof Room) && room.phase === 'stale') this.inTurn(() => room.hasEnded || host.end(room, LOST))
    this.reporter.soon()
  }

  private report(report: Report): void {
    const text = report.text.replace('The room waits for you in the console.', 'The room has ended.')
    if (!this.isCut) this.reporter.report({ ...report, text })
  }
}
