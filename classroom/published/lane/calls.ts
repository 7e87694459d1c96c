// What the server and a thread of published games say to each other.
import type { MessagePort, Worker } from 'node:worker_threads'
import type { RoomStep } from '../../../testing/diagram/journal.js'
import type { Usage } from '../../../universe/room/host.js'
import type { Limits } from '../../../universe/room/limits.js'
import type { Farewell } from '../../../universe/room/member.js'
import type { StoppedTask } from '../../../universe/room/task.js'
import type { Pipe } from '../../process/calls.js'
import { gathering } from '../../process/gather.js'
import type { Change } from '../../store/mirror.js'
import type { EngineScripts } from '../engine/engine.js'
import type { ServerCode } from '../engine/load-game.js'
import type { Budgets } from '../engine/machine.js'

/** What a thread is started with. */
export interface LaneSettings extends Budgets {
  /** A game that needs much time gives way in the quick lane, and goes on in the slow one. */
  readonly isQuick: boolean
  readonly scripts: EngineScripts
  readonly limits: Limits
  readonly password: string | undefined
  /** For the journals of one game. */
  readonly diskBytes: number
}

export interface GamePlan {
  readonly name: string
  /** What the codes of its rooms begin with. */
  readonly tag: string
  readonly code: ServerCode
  readonly folder: string
  /** Whether the folder is a working copy, whose changes go to the server. */
  readonly isCopy: boolean
  readonly stopped: readonly StoppedTask[]
}

/** A number stands for one connection. `others` has the rooms of the author's other games, and everybody's worlds. */
export interface LaneCalls {
  /** Each rejects with a ProblemError if the game does not load. */
  tryOut(code: ServerCode): Promise<void>
  open(plan: GamePlan): Promise<void>
  /** With a farewell its rooms end. With none they wait in their journals. */
  close(name: string, farewell?: Farewell): void
  hello(name: string, connection: number, hello: unknown, others: Usage): void
  frame(connection: number, frame: string): void
  closed(connection: number): void
  hasRoom(name: string, code: string): boolean
  addBot(name: string, room: string): Promise<void>
  storeTrouble(name: string, trouble: string | undefined): void
  ping(): void
}

/** What has happened in a game since its last news. */
export interface News {
  readonly usage: Usage
  readonly roomsInPlay: number
  readonly faults: readonly (readonly [text: string, count: number])[]
  readonly printed: readonly string[]
  readonly steps: readonly RoomNews[]
}

export interface RoomNews {
  readonly code: string
  /** How many steps there have been since the last news, and the last few of them. */
  readonly count: number
  readonly last: readonly RoomStep[]
}

export interface ServerCalls {
  write(connection: number, frame: string): void
  hangUp(connection: number, discard: boolean | undefined): void
  changed(name: string, change: Change): void
  news(name: string, news: News): void
  /** The game has been closed in mid-step, and should go on in the slow lane. `stopped` must not be tried again. */
  left(name: string, stopped: readonly StoppedTask[]): void
}

/** How much of a game's past its author is shown. */
export const KEPT = { faults: 20, lines: 200, steps: 25, rooms: 5 }

export function pipeOf(port: MessagePort | Worker): Pipe {
  return {
    send: gathering((messages) => port.postMessage(messages)),
    on: (event, listener) =>
      port.on(event, (messages: readonly unknown[]) => messages.forEach((each) => listener(each))),
  }
}
