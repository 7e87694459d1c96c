// What the server asks of a published game's code. Each request and each answer crosses into QuickJS as JSON.
import type { SeedWords } from '../../../core/program/seed.js'
import type { IWorld } from '../../../core/protocol/iworld.js'
import type { Message } from '../../../core/protocol/message.js'
import type { UniverseEvent, UniverseMoment } from '../../../universe/step.js'
import type { WorldEvent } from '../../../world/step.js'

export type Role = 'universe' | 'bot'

/** A room's states stay in QuickJS, each under the room's number and its own. */
export interface StateName {
  readonly room: number
  readonly number: number
}

export type Moment = Omit<UniverseMoment<unknown>, 'state' | 'worlds'> & { readonly worlds: readonly IWorld[] }

/** A bot's moment travels as `pack` gives it, so that it can be stored. One that is not plain data stays behind. */
export type BotMoment = { readonly packed: Message } | { readonly kept: number }

export interface Requests {
  /** Runs the linked script that was evaluated last. */
  load: { readonly role: Role; readonly entry: string }
  start: { readonly room: number; readonly seed: SeedWords }
  /** The next state is kept under the next number. */
  step: { readonly from: StateName; readonly moment: Moment; readonly event: UniverseEvent }
  release: { readonly room: number }
  startBot: { readonly seed: SeedWords }
  stepBot: { readonly from: BotMoment; readonly event: WorldEvent }
}

export type Request = { [Name in keyof Requests]: readonly [Name, Requests[Name]] }[keyof Requests]

/** The global functions by which the two sides reach each other. */
export const ANSWER = '__answer'
export const PRINT = '__print'
