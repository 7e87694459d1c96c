// One press of Run: it compiles a game, hosts its universe, and seats its players and bots.
import { signal } from '@preact/signals'
import * as E from 'fp-ts/lib/Either.js'
import { noDefaultExport, type Problem, wrongExport } from '../../compile/problem.js'
import { messageOf } from '../../core/text/show.js'
import { delayed } from '../../core/wire/delay.js'
import type { Dial } from '../../core/wire/frames.js'
import { type Compile, compileQuickly } from '../compiling/compile.js'
import type { Parcel } from '../sandbox/parcel.js'
import type { Files } from '../settings.js'
import { hasDefaultExport, type Target } from './target.js'
import { HostedUniverse } from './universe/hosted.js'
import type { Loaded } from './world/calls.js'
import type { Destination } from './world/link.js'
import { type Role, Seat } from './world/seat.js'

export interface Player extends Role {
  readonly seat: Seat
}

export interface RunPlan {
  readonly files: Files
  readonly target: Target
  readonly compile: Compile
  /** The student's name, for the first player. */
  readonly name: string
  /** One of the class's games, to join in place of the project's own universe. */
  readonly joins: Destination['hello'] | undefined
  /** How many players and bots to begin with, where there is a universe. */
  readonly crowd: { readonly players: number; readonly bots: number }
  /** The network delay that is chosen now, in milliseconds. */
  readonly delay: () => number
}

export interface RunEvents {
  failed(problem: Problem): void
  /** The first picture is on the screen. */
  shown(first: Seat): void
}

export const MOST_PLAYERS = 8

export class Run {
  readonly players = signal<readonly Player[]>([])
  readonly universe = signal<HostedUniverse | undefined>(undefined)
  /** What was printed by a file that has no steps to show it beside. */
  readonly printed = signal<readonly string[]>([])
  readonly phase = signal<'starting' | 'running' | 'picture' | 'definitions' | 'failed'>('starting')
  private parcels: { readonly world?: Parcel; readonly bot?: Parcel } = {}
  private destination: Destination | undefined
  private hasShown = false

  constructor(
    readonly plan: RunPlan,
    private readonly events: RunEvents,
    readonly stopped: AbortSignal,
  ) {}

  /** Settles when all that there is to start has been started. */
  async start(): Promise<void> {
    const problems = await this.begin().catch((error: unknown): Problem[] => [
      { kind: 'other', message: messageOf(error) },
    ])
    if (problems.length === 0) return
    this.close()
    this.phase.value = 'failed'
    for (const problem of problems) this.events.failed(problem)
  }

  /** Whether one more could be seated. */
  mayAdd(isBot: boolean): boolean {
    const hasRoom = this.destination !== undefined && this.players.value.length < MOST_PLAYERS
    return hasRoom && this.parcels[isBot ? 'bot' : 'world'] !== undefined
  }

  add(isBot: boolean): Promise<void> {
    const role = { name: this.freeName(isBot), which: 0, isBot, destination: this.destination }
    return this.play(this.seat(role))
  }

  remove(player: Player): void {
    player.seat.close()
    this.players.value = this.players.value.filter((other) => other !== player)
  }

  /** Gives a player a new world in place of the old. */
  async restart(player: Player): Promise<void> {
    player.seat.close()
    const again = { ...player, seat: this.newSeat(player.isBot) }
    this.players.value = this.players.value.map((other) => (other === player ? again : other))
    await this.play(again)
    again.seat.focus()
  }

  /** Takes its pictures off the page. */
  close(): void {
    for (const { seat } of this.players.peek()) seat.close()
    this.players.value = []
  }

  private async begin(): Promise<readonly Problem[]> {
    const { target, joins, crowd } = this.plan
    const universeFile = joins === undefined ? target.universe : undefined
    const isShared = joins !== undefined || universeFile !== undefined
    const worldFile = target.world ?? (isShared ? undefined : target.bot)
    if (worldFile === undefined && target.page !== undefined) return [ownPage(target.page)]

    const compiled = await this.compileAll([universeFile, worldFile])
    if (E.isLeft(compiled)) return compiled.left
    const [universe, world] = compiled.right
    // A game can be played without its bot.
    const bot = await this.compileAll([isShared ? target.bot : undefined])
    if (E.isLeft(bot) && (world === undefined || this.plan.compile === compileQuickly)) return bot.left
    if (E.isLeft(bot)) this.events.failed(withoutBot(target.bot, bot.left[0]))
    this.parcels = { world, bot: E.isRight(bot) ? bot.right[0] : undefined }
    this.destination = joins && this.withDelay({ hello: joins, dial: await dialClass() })
    if (universe !== undefined) {
      const hosted = new HostedUniverse('universe', (problem) => this.events.failed(problem), this.stopped)
      const problem = await hosted.host(universe)
      if (problem !== undefined) return [problem]
      this.destination = this.withDelay(hosted.destination)
      this.universe.value = hosted
    }

    const problems = world === undefined ? [] : await this.seatPlayers(world, joins === undefined ? crowd.players : 1)
    if (problems.length > 0 || this.phase.value === 'definitions') return problems
    if (this.phase.value === 'starting') this.phase.value = 'running'
    const bots = joins !== undefined ? 0 : world === undefined ? Math.max(crowd.bots, 2) : crowd.bots
    for (let count = 0; count < bots && this.mayAdd(true); count++) await this.add(true)
    return []
  }

  private withDelay({ hello, dial }: Destination): Destination {
    return { hello, dial: delayed(dial, this.plan.delay) }
  }

  private async compileAll(
    entries: readonly (string | undefined)[],
  ): Promise<E.Either<readonly Problem[], readonly (Parcel | undefined)[]>> {
    const { compile, files } = this.plan
    const parcels: (Parcel | undefined)[] = []
    for (const entry of entries) {
      const compiled = entry === undefined ? E.right(undefined) : await compile(files, entry, this.stopped)
      if (E.isLeft(compiled)) return compiled
      parcels.push(compiled.right)
    }
    return E.right(parcels)
  }

  /** The first seat finds out what the file holds. The players join one after another, so their order never varies. */
  private async seatPlayers({ entry }: Parcel, wanted: number): Promise<readonly Problem[]> {
    const unnamed = this.seat({ name: this.plan.name, which: 0, isBot: false, destination: undefined })
    const loaded = await unnamed.seat.load()
    if (E.isLeft(loaded) || loaded.right.worlds.length === 0 || loaded.right.isImage)
      this.printed.value = E.isLeft(loaded) ? loaded.left.printed : loaded.right.printed
    if (E.isLeft(loaded)) return [loaded.left.problem]
    if (loaded.right.worlds.length === 0) return this.withNoWorld(entry)
    const { worlds, isImage } = loaded.right
    const elsewhere = worlds.find(({ register }) => register !== undefined)?.register
    if (elsewhere !== undefined && this.destination === undefined) return [outOfReach(elsewhere)]

    const first = { ...unnamed, ...this.roleIn(loaded.right, 0) }
    this.players.value = [first]
    this.phase.value = isImage ? 'picture' : 'running'
    await first.seat.start(loaded.right, first)
    const count = worlds.length > 1 ? worlds.length : first.destination === undefined ? 1 : wanted
    for (let at = 1; at < Math.min(count, MOST_PLAYERS); at++) await this.play(this.seat(this.roleIn(loaded.right, at)))
    return []
  }

  private roleIn({ worlds, isImage }: Loaded, at: number): Role {
    const which = worlds.length > 1 ? at : 0
    const own = worlds.length > 1 || at === 0 ? worlds[which]?.name : undefined
    const name = own ?? (at === 0 ? this.plan.name : this.freeName(false))
    return { name, which, isBot: false, destination: isImage ? undefined : this.destination }
  }

  /** A file may only define things. But if it makes a program, that was meant to be exported. */
  private withNoWorld(file: string): readonly Problem[] {
    const text = String(this.plan.files.get(file))
    const problem = hasDefaultExport(text)
      ? wrongExport(file, 'a world or an image', undefined)
      : noDefaultExport(file, { file, text })
    if (problem.place !== undefined || this.plan.target.name !== file) return [problem]
    this.close()
    this.phase.value = 'definitions'
    return []
  }

  private freeName(isBot: boolean): string {
    const taken = this.players.value.map(({ name }) => name)
    const names = Array.from({ length: MOST_PLAYERS + 1 }, (_, at) =>
      isBot ? `Bot ${at + 1}` : at === 0 ? this.plan.name : `Player ${at + 1}`,
    )
    return names.find((name) => !taken.includes(name)) as string
  }

  private newSeat(isBot: boolean): Seat {
    const shown = (): void => {
      if (!this.hasShown) this.events.shown(seat)
      this.hasShown = true
    }
    const parcel = this.parcels[isBot ? 'bot' : 'world'] as Parcel
    const seat: Seat = new Seat(parcel, { failed: (problem) => this.events.failed(problem), shown }, this.stopped)
    return seat
  }

  private seat(role: Role): Player {
    const player = { ...role, seat: this.newSeat(role.isBot) }
    this.players.value = [...this.players.value, player]
    return player
  }

  private async play(player: Player): Promise<void> {
    const problem = await player.seat
      .play(player)
      .catch((error: unknown): Problem => ({ kind: 'other', message: messageOf(error) }))
    if (problem === undefined) return
    player.seat.fault.value = problem
    this.events.failed(problem)
  }
}

const dialClass = async (): Promise<Dial> =>
  (await import('../../world/runtime/net/socket.js')).dialSocket(location.origin)

const withoutBot = (file: string | undefined, why: Problem | undefined): Problem => ({
  kind: 'remark',
  message: `No bot can be added until ${file} is mended. A game needs none, so you may delete that file.\n${why?.message}`,
  place: why?.place,
})

const ownPage = (file: string): Problem => ({
  kind: 'other',
  message: `${file} makes a page of its own, and a program in the editor has no page. Put a world in world.ts, or download the project and use teachpack run.`,
})

const outOfReach = (address: string): Problem => ({
  kind: 'other',
  message: `This world registers at ${address}, and a program in the editor has no network. Choose one of the class's games under Join, or add a universe.ts.`,
})
