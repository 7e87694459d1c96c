import { describeFault, type Fault } from '../../core/program/fault.js'
import type { IWorld } from '../../core/protocol/iworld.js'
import { printable, printableLines } from '../../core/text/show.js'
import { SEE_TERMINAL } from '../../core/wire/room-words.js'
import type { Transition } from '../room-rules.js'
import type { LimitName } from './limits.js'

/** Something that whoever runs the server should know. */
export interface Report {
  /**
   * - 'fault': one of the universe's handlers went wrong.
   * - 'refused': a message from `world` did not fit the protocol, or a limit turned it or its message away.
   * - 'world-fault', 'world-refused': `world` says that it has stopped with a fault, or that it refused a message.
   * - 'slow': a step took long, or a room cannot keep up.
   * - 'note': mail to a world that is not there, and the like.
   * - 'storage': a journal no longer replays, or cannot be written.
   */
  readonly type: 'fault' | 'refused' | 'world-fault' | 'world-refused' | 'slow' | 'note' | 'storage'
  readonly game?: string
  /** The room's code. */
  readonly room?: string
  readonly world?: IWorld
  readonly text: string
  readonly fault?: Fault
  /** The limit that was reached, if that is the trouble. */
  readonly limit?: LimitName
}

/** What a step has to report. `world` is the one that caused it. */
export function reportsOf({ fault, outcome }: Transition<unknown>, world: IWorld | undefined): readonly Report[] {
  if (fault === undefined) return outcome.notes.map((text) => ({ type: 'note', text }))
  if (fault.stopped === true) return [{ type: 'fault', world, text: fault.message, fault, limit: 'stepSeconds' }]
  return [{ type: fault.blame === 'sender' ? 'refused' : 'fault', world, text: fault.message, fault }]
}

/** What the sender of a message that came to nothing is told. A handler's fault shows the state, so that is kept back. */
export function refusalOf({ event, fault }: Transition<unknown>): string | undefined {
  if (fault === undefined || event.type !== 'message') return undefined
  if (fault.blame === 'sender') return fault.message
  const trouble = fault.stopped === true ? 'had to be stopped' : 'had an error'
  return `The universe ${trouble} in onMsg, so this message changed nothing. ${SEE_TERMINAL}`
}

const HEADINGS: Readonly<Record<Report['type'], string>> = {
  fault: 'Fault in the universe',
  refused: 'Refused',
  'world-fault': 'Fault in a world',
  'world-refused': 'A world refused a message',
  slow: 'Slow',
  note: 'Note',
  storage: 'Journal',
}

/** A report for a terminal. Lines after the first are indented, so that a world's words cannot pass for the server's. */
export function describeReport({ type, game, room, world, text, fault }: Report): string {
  const about = [game, room, world].filter((part) => part !== undefined && part !== '').join(' ')
  const body = fault === undefined ? printableLines(text) : describeFault(fault)
  return `${HEADINGS[type]}${about === '' ? '' : ` (${printable(about)})`}: ${body.replaceAll('\n', '\n  ')}`
}

/** How many reports of one type, or of one limit, are passed on in each period, and the period in milliseconds. */
const RATION = { reports: 12, period: 10_000 }

/** Passes reports on, but not the same trouble 28 times a second, nor a flood. The console sees them all. */
export function rationed(pass: (report: Report) => void): (report: Report) => void {
  let seen = new Map<string, Set<string>>()
  let since = 0
  return (report) => {
    if (report.type === 'storage') return pass(report)
    if (Date.now() - since > RATION.period) [seen, since] = [new Map(), Date.now()]
    const sort = `${report.game} ${report.type} ${report.limit}`
    const ofType = seen.get(sort) ?? new Set()
    const gist = `${report.room} ${report.world} ${report.text.split('\n', 1)[0]}`
    if (ofType.has(gist) || ofType.size >= RATION.reports) return
    seen.set(sort, ofType.add(gist))
    pass(report)
  }
}
