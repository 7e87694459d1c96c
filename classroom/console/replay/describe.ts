// A journal's steps and states for a terminal.
import { describeFault } from '../../../core/program/fault.js'
import { printable, printableLines } from '../../../core/text/show.js'
import { roomDiagram } from '../../../testing/diagram/journal.js'
import type { Runner } from '../../../universe/runner.js'
import type { Entry, Header } from '../../../universe/journal/format.js'
import type { Transition } from '../../../universe/room-rules.js'
import { locateFault } from '../../../compile/node/load.js'
import { showLines } from '../../../core/text/show-lines.js'
import { roomStep, textOf } from './recent-steps.js'

const MARGIN = 7

const indented = (text: string, columns: number): string => text.replace(/^/gm, ' '.repeat(columns))

export function describeHeader({ game, room, code, started }: Header): string {
  const of = game === '' ? '' : ` of ${game}`
  return printable(
    `Room ${room === null ? code : `${room} (${code})`}${of}, opened ${new Date(started).toLocaleString()}`,
  )
}

/** A step's event on one line, and below it what came of it. */
export function describeStep(runner: Runner, number: number, step: Transition<unknown>): string {
  const { before, outcome, fault } = step
  const [row] = roomDiagram([roomStep(runner, step)]).rows
  const details = (row?.details ?? [])
    .filter(({ kind }) => kind !== 'fault' && (kind !== 'state' || outcome.moment.state !== before.state))
    .map(({ text }) => text)
  if (fault !== undefined)
    details.push(`${fault.blame === 'sender' ? 'REFUSED' : 'FAULT'} ${describeFault(locateFault(fault))}`)
  const title = `${String(number).padStart(MARGIN)}  ${row?.title}`
  return [title, ...details.map((detail) => indented(detail, MARGIN + 4))].join('\n')
}

export function describeState(runner: Runner, number: number, state: unknown): string {
  const text = textOf(runner, state)
  return [
    number === 0 ? 'The initial state:' : `The state after step ${number}:`,
    indented(showLines(state, { lines: 2000 }), 2),
    ...(text === undefined ? [] : ['toText:', indented(printableLines(text), 2)]),
  ].join('\n')
}

const INSTRUCTOR_DID: Readonly<Record<string, string>> = { pause: 'pauses', resume: 'resumes', close: 'closes' }

/** What the instructor or the server did to the room, if the entry is of that. No handler runs, so it is no step. */
export function describeEntry(entry: Entry): string | undefined {
  const did = INSTRUCTOR_DID[entry.type]
  if (did === undefined) return undefined
  return indented(
    `(${'reason' in entry ? printable(entry.reason ?? '') : `the instructor ${did} the room`})`,
    MARGIN + 2,
  )
}
