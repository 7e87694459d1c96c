import { type ChildProcess, fork } from 'node:child_process'
import { createInterface } from 'node:readline'
import type { Readable } from 'node:stream'
import { inPackage } from '../../compile/node/installation.js'
import { studentPlaceIn } from '../../core/program/place.js'
import { PlainError } from '../../core/text/plain-error.js'
import { type Bounds, connectCalls, type GameCalls, type ServerCalls } from './calls.js'
import { Connections } from './connections.js'
import type { Death } from './death.js'
import { type Sighting, SIGHTINGS, type Word } from './sightings.js'

/** What a game's process is started with. */
export interface Launch extends Bounds {
  /** For whoever looks at the system's list of processes. */
  readonly game: string
  /** Whether it says what it is about to run, which is slow. After a death that nobody saw, that finds the cause. */
  readonly isCareful: boolean
}

/** A call was still waiting for its answer when the process ended. */
export class Died extends PlainError {
  constructor(readonly death: Death) {
    super('The game had to be stopped, and is starting again.')
  }
}

/** Milliseconds between looks at a process that has been asked to close. */
const CLOSING_CHECK = 1500

const MAIN = inPackage('dist/classroom/process/inside/main.js')

/** One process of one game, from its start to its end. */
export class Child {
  readonly calls: {
    [K in keyof GameCalls]: (...args: Parameters<GameCalls[K]>) => Promise<Awaited<ReturnType<GameCalls[K]>>>
  }
  readonly connections: Connections
  readonly ended: Promise<Death>
  /** What it is held up in, while it is. */
  stall: Sighting | undefined
  private readonly process: ChildProcess
  private sighting: Sighting = {}
  private limit: Death['limit']

  constructor(
    launch: Launch,
    own: ServerCalls,
    private readonly onStall: () => void,
  ) {
    // Under a debugger, each game takes a free port for it.
    const flags = process.execArgv.map((flag) => (/^--inspect(-brk|-wait)?(=|$)/.test(flag) ? '--inspect=0' : flag))
    this.process = fork(MAIN, [JSON.stringify(launch)], {
      execArgv: [...flags, `--max-old-space-size=${launch.memoryMegabytes}`],
      stdio: ['ignore', 'inherit', 'inherit', 'ipc', 'pipe'],
      serialization: 'advanced',
    })
    const calls = connectCalls<GameCalls, ServerCalls>(this.process, own)
    this.calls = calls
    this.connections = new Connections(this.process)
    const sightings = this.process.stdio[SIGHTINGS] as Readable
    createInterface(sightings)
      .on('line', (line) => this.hear(JSON.parse(line) as Word))
      .on('error', () => {})

    this.ended = new Promise<Death>((resolve) => {
      const end = (how: string): void => resolve({ ...this.sighting, limit: this.limit, how })
      this.process.on('error', (error) => end(error.message))
      // Its last words may be unread yet. They are read before any timer, and a process of its own may hold the pipe.
      this.process.on('exit', (code, signal) => setTimeout(end, 10, signal ?? `code ${code}`))
    })
    void this.ended.then((death) => {
      sightings.destroy()
      this.connections.cut()
      void calls.$rejectPendingCalls(({ reject }) => reject(new Died(death)))
      calls.$close()
    })
  }

  /** Lets it store what is left, unless it stays held up in the game's code. Nobody has heard of what it has not stored. */
  async close(): Promise<Death> {
    const isStuck = ({ task, stack }: Sighting): boolean =>
      task !== undefined || stack === undefined || studentPlaceIn(stack) !== undefined
    const check = setInterval(() => this.stall && isStuck(this.stall) && void this.kill(), CLOSING_CHECK)
    await this.calls.close().catch(() => {})
    clearInterval(check)
    return this.kill()
  }

  kill(): Promise<Death> {
    this.process.kill('SIGKILL')
    return this.ended
  }

  private hear(word: Word): void {
    if (this.limit !== undefined) return
    if (word.type === 'moving') {
      this.stall = undefined
      if (this.sighting.stack !== undefined) this.sighting = {}
      return
    }
    if (word.type === 'running' || word.sighting.stack !== undefined) this.sighting = word.sighting
    if (word.type === 'running') return
    this.stall = this.sighting
    this.onStall()
    if (word.type !== 'over') return
    this.limit = word.limit
    void this.kill()
  }
}
