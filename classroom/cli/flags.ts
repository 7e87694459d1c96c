// Flags that several commands share, and the reading of numbers.
import { type Command, InvalidArgumentError } from 'commander'
import { DEFAULT_LIMITS, type Limits, limitsWith } from '../../universe/room/limits.js'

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

/** Each limit's flag, as commander names its value, and its help. */
const LIMIT_FLAGS: Readonly<Record<keyof Limits, readonly [flag: string, value: string, help: string]>> = {
  graceSeconds: ['--grace <seconds>', 'grace', 'how long a world may be away before it has left'],
  messageBytes: ['--max-message <bytes>', 'maxMessage', 'the largest message from a world'],
  nesting: ['--max-nesting <levels>', 'maxNesting', 'how deeply a message may nest'],
  rate: ['--max-rate <count>', 'maxRate', 'messages a second from one world'],
  backlog: ['--max-backlog <characters>', 'maxBacklog', 'mail that may wait for one world'],
  nameLength: ['--max-name <characters>', 'maxName', 'the longest name of a world or a room'],
  connections: ['--max-connections <count>', 'maxConnections', 'worlds on the whole server'],
  rooms: ['--max-rooms <count>', 'maxRooms', 'rooms on the whole server'],
  silenceSeconds: ['--max-silence <seconds>', 'maxSilence', 'how long a new connection may say nothing'],
}

export function addLimitFlags(command: Command): void {
  command.optionsGroup('Limits:')
  for (const [name, [flag, , help]] of Object.entries(LIMIT_FLAGS)) {
    command.option(flag, help, positiveNumber, DEFAULT_LIMITS[name as keyof Limits])
  }
}

/** The limits that a command with `addLimitFlags` was given. */
export function limitsFrom(command: Command): Limits {
  return limitsWith(
    Object.fromEntries(Object.entries(LIMIT_FLAGS).map(([name, [, value]]) => [name, command.getOptionValue(value)])),
  )
}
