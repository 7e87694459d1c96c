import { setTimeout as pause } from 'node:timers/promises'
import type { BirpcReturn } from 'birpc'
import { editionOf } from '../../../compile/node/load.js'
import { PlainError } from '../../../core/text/plain-error.js'
import type { Store } from '../../../universe/journal/store.js'
import { Host, type Usage } from '../../../universe/room/host.js'
import type { Report } from '../../../universe/room/reports.js'
import type { Minder, StoppedTask } from '../../../universe/room/task.js'
import { type Runner, runnerOf } from '../../../universe/runner.js'
import { storeIn } from '../../../universe/server/folder-store.js'
import { lockFolder } from '../../../universe/server/lock.js'
import { Desk } from '../../console/desk.js'
import type { LoadedGame } from '../../games/loaded-game.js'
import { addBotTo, bringBotsBack } from '../../games/room-bots.js'
import { MirroredStore } from '../../store/mirror.js'
import type { GameCalls, HostSettings, Pipe, ServerCalls } from '../calls.js'
import type { FromGame } from '../connections.js'
import { gathering } from '../gather.js'
import { takeConnections } from './connections.js'
import { sendListings } from './listings.js'

export interface HostedOptions {
  readonly game: LoadedGame
  readonly settings: HostSettings
  readonly pipe: Pipe
  readonly server: BirpcReturn<ServerCalls, GameCalls>
  readonly report: (report: Report) => void
  readonly mind: Minder
}

/** The server's start waits this many milliseconds for the rooms, so that it can say how many came back. */
const QUICK_RESTORE = 500

/** A game's host, with all that is around it in its process. */
export class HostedGame {
  readonly desk: Desk | undefined
  readonly host: Host
  private readonly mirrored: MirroredStore | undefined
  private readonly hangUp: () => Promise<void>
  private game: LoadedGame
  private others: Usage = { worlds: 0, rooms: 0 }
  private reserved = new Set<string>()

  static async open(options: HostedOptions): Promise<HostedGame> {
    const { folder } = options.settings
    return new HostedGame(options, folder === undefined ? undefined : await claim(folder, options.game.info.name))
  }

  private constructor({ game, settings, pipe, server, report, mind }: HostedOptions, store: Store | undefined) {
    const { games, slot } = settings
    const send = gathering<FromGame>((messages) => pipe.send(messages, () => {}))
    this.game = game
    this.mirrored = store && slot && new MirroredStore(store, (change) => send(['change', change]))
    this.host = new Host({
      ...settings,
      game: game.info.name,
      runner: runnerFor(game),
      store: this.mirrored ?? store,
      mind,
      onReport: report,
      neighbours: {
        games,
        slot,
        usage: () => this.others,
        // The console would take a new room with an ended room's code for the one in its place.
        hasCode: (code) => this.reserved.has(code) || this.desk?.labelOf(code) !== undefined,
        populationChanged: () => (games.length > 1 ? tellUsage() : undefined),
      },
    })
    const tellUsage = sendListings(this.host, (changes, usage) => void server.listed.asEvent(changes, usage))
    this.hangUp = takeConnections(pipe, send, this.host, settings.origins, (others) => (this.others = others))
    if (game.bot !== undefined) bringBotsBack(this.host, game.bot)
    this.desk = settings.hasConsole ? new Desk(this.host, game.bot) : undefined
  }

  async restore(stopped: readonly StoppedTask[]): Promise<void> {
    this.desk?.avoid(stopped)
    await Promise.race([this.host.restore(stopped), pause(QUICK_RESTORE)])
  }

  replace(game: LoadedGame): void {
    this.game = game
    this.host.replaceRunner(runnerFor(game))
  }

  adopt(names: readonly string[]): void {
    this.host.storedRooms.restore(this.mirrored?.adopt(names) ?? [])
    this.desk?.lookAgain()
  }

  storeTrouble(trouble: string | undefined): void {
    this.mirrored?.setTrouble(trouble, this.host)
  }

  reserve(codes: readonly string[]): void {
    this.reserved = new Set(codes)
  }

  addBot(nameOrCode: string): Promise<void> {
    return addBotTo(this.host, nameOrCode, this.game.bot, this.game.info.title)
  }

  async close(): Promise<void> {
    this.host.close()
    await this.hangUp()
  }
}

function runnerFor({ universe, info }: LoadedGame): Runner {
  if (universe === undefined) throw new PlainError(`${info.title} has no universe.`)
  return runnerOf(universe, editionOf(universe))
}

/** The game's process of a server that was killed may outlive it by a moment, and a room has one writer at a time. */
async function claim(folder: string, game: string, attemptsLeft = 50): Promise<Store> {
  try {
    return storeIn(folder, await lockFolder(folder, `/${game}`))
  } catch (error) {
    if (attemptsLeft === 0) throw error
    await pause(100)
    return claim(folder, game, attemptsLeft - 1)
  }
}
