// The file beside a room's journal from which its bots go on after a restart. See docs/formats.md.
import * as t from 'io-ts'
import { parseJson } from '../../core/protocol/message.js'
import { pack, unpack } from '../../core/protocol/plain-data.js'
import type { StoredJournal } from '../../universe/journal/store.js'
import type { SavedWorld } from '../../world/runtime/running-world.js'

const VERSION = 1

/** The file is written anew after this many lines. */
const MOST_LINES = 500

/** One bot, as it was when it last wrote to its room. It has no moment if its state is not plain data. */
export interface SavedBot extends Partial<SavedWorld<unknown>> {
  /** Which of its room's bots it is, from 1. */
  readonly number: number
  /** How many times running the server has ended just after bringing it back. */
  readonly attempts: number
}

const Line = t.intersection([
  t.type({
    teachpack: t.literal('bot'),
    version: t.literal(VERSION),
    number: t.number,
    attempts: t.number,
    uplink: t.type({ token: t.string }),
  }),
  t.partial({ moment: t.UnknownArray }),
])

/** Each bot's last whole line. */
export function readSavedBots(stored: StoredJournal): readonly SavedBot[] {
  try {
    const lines = stored.readCompanion('bots').split('\n').map(parseJson).filter(Line.is)
    const last = new Map(lines.map((line) => [line.number, line]))
    return [...last.values()].map(
      ({ number, attempts, uplink, moment }) => ({ number, attempts, uplink, moment: unpack(moment) }) as SavedBot,
    )
  } catch {
    return []
  }
}

export class BotFile {
  private readonly last = new Map<number, string>()
  private linesLeft = 0

  constructor(private readonly stored: StoredJournal) {}

  save(bot: SavedBot): void {
    const line = `${JSON.stringify({ teachpack: 'bot', version: VERSION, ...bot, moment: pack(bot.moment) })}\n`
    this.last.set(bot.number, line)
    try {
      if (this.linesLeft-- > 0) return this.stored.appendToCompanion('bots', line)
      this.stored.writeCompanion('bots', [...this.last.values()].join(''))
      this.linesLeft = MOST_LINES
    } catch {
      // A disk that refuses this refuses the journal too, and that is reported.
      this.linesLeft = 0
    }
  }

  /** A bot has left. */
  forget(number: number): void {
    this.last.delete(number)
  }
}
