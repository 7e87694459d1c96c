// A universe in the page, with one room and its bots. It is the server's own room host, with no journals.
import { describeFault, type Fault } from '../../../core/program/fault.js'
import type { Dial, ServerFrame } from '../../../core/wire/frames.js'
import { withoutServer } from '../../../core/wire/room-words.js'
import { located } from '../../../editor/inside/load.js'
import type { AnyUniverse } from '../../../universe/program.js'
import { Host } from '../../../universe/room/host.js'
import { DEFAULT_LIMITS } from '../../../universe/room/limits.js'
import { dialLocal } from '../../../universe/room/local-channel.js'
import { describeReport, rationed, type Report } from '../../../universe/room/reports.js'
import { runnerOf } from '../../../universe/runner.js'
import type { AnyWorld } from '../../../world/program.js'
import { type RunningWorld, runWorld } from '../../../world/runtime/running-world.js'

/** A world joins only if it has an address. Nothing is ever sent to this one, since its dial is given. */
export const HERE = { register: 'http://this-file', room: 'table' } as const

export interface LocalUniverse {
  readonly dial: Dial
  addBot(bot: AnyWorld, name: string): void
  close(): void
}

export interface LocalEvents {
  /** The universe or a bot has gone wrong. */
  failed(words: string): void
  /** The universe had no place for a bot. */
  turnedAway(): void
}

export function hostLocally(universe: AnyUniverse, events: LocalEvents): LocalUniverse {
  function onReport(report: Report): void {
    const words = describeReport({ ...report, room: undefined, fault: report.fault && located(report.fault) })
    if (report.type === 'fault') events.failed(words)
    else console.warn(words)
  }
  const host = new Host({ game: '', runner: runnerOf(universe), limits: DEFAULT_LIMITS, onReport: rationed(onReport) })
  const dial = reworded(dialLocal(host))
  const bots: RunningWorld<unknown>[] = []

  function addBot(bot: AnyWorld, name: string): void {
    const onEnd = (_: unknown, fault?: Fault): void =>
      fault && events.failed(`Fault in ${name}: ${describeFault(located(fault))}`)
    bots.push(
      runWorld(bot, {
        ...HERE,
        dial,
        name,
        // Only a page is told whether a room had a place for it.
        wishes: { page: true },
        onStatus: (status) => status.phase === 'ended' && status.door === 'refused' && events.turnedAway(),
        onEnd,
      }),
    )
  }

  return {
    dial,
    addBot,
    close() {
      for (const bot of bots) bot.suspend()
      host.close()
    },
  }
}

/** The same way to a room, but what the room says of a server is left out. */
const reworded =
  (dial: Dial): Dial =>
  (hello, world, attempt) =>
    dial(
      hello,
      { heard: (frame) => world.heard(rewordedFrame(frame as ServerFrame)), closed: (why) => world.closed(why) },
      attempt,
    )

function rewordedFrame(frame: ServerFrame): ServerFrame {
  if (frame[0] === 'refused') return ['refused', withoutServer(frame[1])]
  return frame[0] === 'bye' ? ['bye', frame[1], withoutServer(frame[2])] : frame
}
