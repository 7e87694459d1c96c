// A universe in the page, with one room and its bots. It is the server's own room host, with no journals.
import { describeFault, type Fault } from '../../../core/program/fault.js'
import type { Dial } from '../../../core/wire/frames.js'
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
  const dial = dialLocal(host)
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
