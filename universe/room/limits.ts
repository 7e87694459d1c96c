import { DEEPEST } from '../../core/protocol/message.js'
import { PlainError } from '../../core/text/plain-error.js'
import { listed, show } from '../../core/text/show.js'

/** What one world, or a whole crowd, may ask of a server. Nothing is counted by address: a class may share one. */
export interface Limits {
  /** The largest message from a world, in bytes of JSON. */
  readonly messageBytes: number
  /** How deeply arrays and objects may nest in a message from a world. */
  readonly nesting: number
  /** Messages a second from one world. */
  readonly rate: number
  /** How much mail may wait for one world that is slow or away, in characters of JSON. */
  readonly backlog: number
  /** The longest name of a world or a room, in characters. */
  readonly nameLength: number
  /** Worlds on the whole server, connected or away. */
  readonly connections: number
  /** Rooms on the whole server. One that sleeps in the store does not count. */
  readonly rooms: number
  /** How large one room's journal may grow, in bytes. */
  readonly journalBytes: number
  /** How long an empty room waits before it ends, if it has no name or nobody ever said anything in it. */
  readonly unusedSeconds: number
  /** How long a connection may stay open without saying who it is. */
  readonly silenceSeconds: number
  /** How long a world may be away before it has left. */
  readonly graceSeconds: number
}

export const DEFAULT_LIMITS: Limits = {
  messageBytes: 256 * 1024,
  nesting: 64,
  rate: 500,
  backlog: 16 * 1024 * 1024,
  nameLength: 40,
  connections: 12_000,
  rooms: 5000,
  journalBytes: 1024 ** 3,
  unusedSeconds: 86_400,
  silenceSeconds: 10,
  graceSeconds: 60,
}

/** The name of a limit. The last two are kept by whatever supervises a host, since the host cannot. */
export type LimitName = keyof Limits | 'stepSeconds' | 'memoryMegabytes'

/** A limit has turned somebody away. */
export class OverLimit extends PlainError {
  constructor(
    readonly limit: LimitName,
    message: string,
  ) {
    super(message)
  }
}

/** Timers cannot wait much longer than this. */
const MOST_SECONDS = 2_000_000

/** The default limits with some changed. */
export function limitsWith(changes: Partial<Limits> = {}): Limits {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined)
  for (const [name, value] of given) {
    if (!Object.hasOwn(DEFAULT_LIMITS, name)) {
      throw new PlainError(
        `There is no limit named ${show(name)}: there are ${listed(Object.keys(DEFAULT_LIMITS), 'and')}.`,
      )
    }
    const isTime = name.endsWith('Seconds')
    const most = name === 'nesting' ? DEEPEST : isTime ? MOST_SECONDS : Number.MAX_SAFE_INTEGER
    if (!(value > 0 && value <= most && (isTime ? Number.isFinite(value) : Number.isInteger(value)))) {
      const range = `${isTime ? 'a' : 'a whole'} number above 0${most < Number.MAX_SAFE_INTEGER ? ` and at most ${most}` : ''}`
      throw new PlainError(`The limit ${name} must be ${range}, but was given ${show(value)}.`)
    }
  }
  return { ...DEFAULT_LIMITS, ...Object.fromEntries(given) }
}
