// Flags that several commands share, and the reading of numbers.
import { type Command, InvalidArgumentError } from 'commander'
import { DEFAULT_LIMITS, type LimitName, type Limits, limitsWith } from '../../universe/room/limits.js'
import type { Bounds } from '../process/calls.js'
import { DEFAULT_PUBLISH_LIMITS, type PublishLimits } from '../published/limits.js'
import { DEFAULT_WORK_LIMITS, type WorkLimits } from '../students/limits.js'

/** Reads a flag's value as a whole number in a range. */
export function wholeNumber(least: number, most: number): (typed: string) => number {
  return (typed) => {
    if (/^\d+$/.test(typed.trim()) && Number(typed) >= least && Number(typed) <= most) return Number(typed)
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`)
  }
}

export function positiveNumber(typed: string): number {
  if (Number(typed) > 0 && Number.isFinite(Number(typed))) return Number(typed)
  throw new InvalidArgumentError('Expected a number above 0.')
}

export const portNumber = wholeNumber(0, 65_535)

/** A limit's flag, what commander names its value, and its help. */
type Flag = readonly [flag: string, value: string, help: string]

const LIMIT_FLAGS: Readonly<Record<LimitName, Flag>> = {
  graceSeconds: ['--grace <seconds>', 'grace', 'how long a world may be away before it has left'],
  messageBytes: ['--max-message <bytes>', 'maxMessage', 'the largest message from a world'],
  nesting: ['--max-nesting <levels>', 'maxNesting', 'how deeply a message may nest'],
  rate: ['--max-rate <count>', 'maxRate', 'messages a second from one world'],
  backlog: ['--max-backlog <characters>', 'maxBacklog', 'mail that may wait for one world'],
  nameLength: ['--max-name <characters>', 'maxName', 'the longest name of a world or a room'],
  connections: ['--max-connections <count>', 'maxConnections', 'worlds on the whole server'],
  rooms: ['--max-rooms <count>', 'maxRooms', 'rooms on the whole server, not counting those that sleep'],
  journalBytes: ['--max-journal <bytes>', 'maxJournal', 'how much one room may write'],
  unusedSeconds: ['--max-unused <seconds>', 'maxUnused', 'how long a room in which nothing was said may sleep'],
  silenceSeconds: ['--max-silence <seconds>', 'maxSilence', 'how long a new connection may say nothing'],
  stepSeconds: ['--max-step <seconds>', 'maxStep', 'how long one step of a game may take'],
  memoryMegabytes: ['--max-memory <megabytes>', 'maxMemory', 'memory for one game'],
}

export const DEFAULT_BOUNDS: Bounds = { stepSeconds: 10, memoryMegabytes: 2048 }

/** A game's process needs about half of this before it has a single room. */
const LEAST_MEGABYTES = 200

export function addLimitFlags(command: Command): void {
  command.optionsGroup('Limits:')
  for (const [name, [flag, , help]] of Object.entries(LIMIT_FLAGS)) {
    const read = name === 'memoryMegabytes' ? wholeNumber(LEAST_MEGABYTES, 1_000_000) : positiveNumber
    command.option(flag, help, read, { ...DEFAULT_LIMITS, ...DEFAULT_BOUNDS }[name as LimitName])
  }
}

/** The limits that a command with `addLimitFlags` was given. */
export function limitsFrom(command: Command): { readonly limits: Limits; readonly bounds: Bounds } {
  const { stepSeconds, memoryMegabytes, ...limits } = valuesOf(command, LIMIT_FLAGS)
  return { limits: limitsWith(limits), bounds: { stepSeconds, memoryMegabytes } }
}

export type StudentLimits = WorkLimits & PublishLimits

const WORK_FLAGS: Readonly<Record<keyof StudentLimits, Flag>> = {
  projectMegabytes: ['--max-project <megabytes>', 'maxProject', 'the largest project in the editor'],
  projects: ['--max-projects <count>', 'maxProjects', 'projects of one student'],
  storeMegabytes: ['--max-store <megabytes>', 'maxStore', "all students' work together"],
  publishedStepMilliseconds: [
    '--max-published-step <milliseconds>',
    'maxPublishedStep',
    'one step of a published game',
  ],
  roomMegabytes: [
    '--max-published-memory <megabytes>',
    'maxPublishedMemory',
    'memory for one room of a published game',
  ],
  games: ['--max-published-games <count>', 'maxPublishedGames', 'published games of one student'],
  studentRooms: ['--max-published-rooms <count>', 'maxPublishedRooms', "rooms in all of one student's games"],
  studentMegabytes: ['--max-published-disk <megabytes>', 'maxPublishedDisk', "journals of all of one student's games"],
}

/** The limits on students' work, which only `serve` keeps. */
export function addWorkFlags(command: Command): void {
  for (const [name, [flag, , help]] of Object.entries(WORK_FLAGS)) {
    const read = flag.includes('<megabytes>') ? positiveNumber : wholeNumber(1, 10_000)
    command.option(flag, help, read, { ...DEFAULT_WORK_LIMITS, ...DEFAULT_PUBLISH_LIMITS }[name as keyof StudentLimits])
  }
}

export const workLimitsFrom = (command: Command): StudentLimits => valuesOf(command, WORK_FLAGS)

const valuesOf = <Name extends string>(command: Command, flags: Record<Name, Flag>): Record<Name, number> =>
  Object.fromEntries(
    Object.entries<Flag>(flags).map(([name, [, value]]) => [name, command.getOptionValue(value)]),
  ) as Record<Name, number>

/** For a report of a limit that was reached: the sentence that names its flag. */
export const flagToRaise = ({ limit }: { readonly limit?: LimitName | keyof StudentLimits }): string | undefined =>
  limit && `To raise this limit, start the server with ${{ ...LIMIT_FLAGS, ...WORK_FLAGS }[limit][0]}.`

/** Those of `serve`, besides the limits. */
export interface ClassFlags {
  readonly port: number
  readonly racketPort?: number
  readonly lan?: boolean
  readonly data?: string
  readonly database?: string
  readonly serverHost?: string
  readonly password?: string
  readonly publicUrl?: string
  readonly editor: boolean
  readonly publish: boolean
  readonly course?: string
}
