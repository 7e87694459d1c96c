// `teachpack replay`: a journal played back through the universe that wrote it.
import { statSync, writeFileSync } from 'node:fs'
import { extname } from 'node:path'
import { PlainError } from '../../../core/text/plain-error.js'
import { counted, printable } from '../../../core/text/show.js'
import { roomDiagram, type RoomStep } from '../../../testing/diagram/journal.js'
import { diagramMermaid } from '../../../testing/diagram/mermaid.js'
import { diagramSvg } from '../../../testing/diagram/svg.js'
import { diagramText } from '../../../testing/diagram/text.js'
import { replay, type Replayed } from '../../../universe/journal/replay.js'
import { roomStep } from './recent-steps.js'
import { explained, loadJournal, type LoadedJournal } from './load-journal.js'
import { stepThrough } from './stepper.js'
import { describeHeader, describeState, describeStep, describeEntry } from './describe.js'

const FORMATS = { text: diagramText, svg: diagramSvg, mermaid: diagramMermaid }
const FORMAT_OF_ENDING: Readonly<Record<string, keyof typeof FORMATS>> = {
  '.svg': 'svg',
  '.mmd': 'mermaid',
  '.mermaid': 'mermaid',
}

/** A diagram holds at most this many steps and messages together, unless --to says where it ends. */
const MOST_IN_A_DIAGRAM = 20_000

export interface ReplayFlags {
  readonly from?: number
  readonly to?: number
  readonly diagram?: keyof typeof FORMATS
  readonly out?: string
  readonly step?: boolean
  readonly quiet?: boolean
}

export async function replayJournal(path: string, game: string | undefined, flags: ReplayFlags): Promise<void> {
  const { from = 0, to = Infinity, out } = flags
  if (from > to) throw new PlainError(`--from ${from} is after --to ${to}.`)
  if (flags.step && !(process.stdin.isTTY && process.stdout.isTTY))
    throw new PlainError('--step needs a terminal. Without one, choose the steps with --from and --to.')
  const loaded = await loadJournal(path, game)
  if (out !== undefined && isSameFile(out, path)) throw new PlainError('--out names the journal itself.')
  try {
    if (flags.step) await stepThrough(loaded, from, process.stdin, process.stdout)
    else if (flags.diagram !== undefined || out !== undefined) await exportDiagram(loaded, flags)
    else await printSteps(loaded, flags)
  } catch (error) {
    throw error instanceof NoSuchStep ? error : explained(error, path)
  }
}

class NoSuchStep extends PlainError {}

/** Where a replay stopped. */
interface End {
  readonly number: number
  readonly state: unknown
}

/** Replays up to `to`, and shows `visit` each entry from `from` on. `visit` gives false to stop there. */
async function play(
  { runner, journal }: LoadedJournal,
  { from = 0, to = Infinity }: ReplayFlags,
  visit: (replayed: Replayed) => boolean | Promise<boolean>,
): Promise<End> {
  const { first, steps } = replay(runner, journal)
  let end: End = { number: 0, state: first.state }
  for (const replayed of to === 0 ? [] : steps) {
    end = { number: replayed.number, state: replayed.moment.state }
    if ((end.number >= from && !(await visit(replayed))) || end.number === to) break
  }
  if (end.number < from)
    throw new NoSuchStep(`There is no step ${from}: the journal has ${counted(end.number, 'step')}.`)
  return end
}

async function printSteps(loaded: LoadedJournal, flags: ReplayFlags): Promise<void> {
  const { stored, journal, runner } = loaded
  if (!flags.quiet) await print(describeHeader(journal.header))
  const { number, state } = await play(loaded, flags, ({ entry, step, number }) => {
    if (flags.quiet) return true
    const words = step === undefined ? describeEntry(entry) : describeStep(runner, number, step)
    return words === undefined || print(words)
  })
  if (!flags.quiet) await print(`\n${describeState(runner, number, state)}\n`)
  const isTorn = number !== flags.to && journal.position.bytes < statSync(stored.location()).size
  const torn = isTorn ? ' An unfinished last line was passed over.' : ''
  await print(`${counted(number, 'step')} replayed, each to the same state and mail as in the journal.${torn}`)
}

async function exportDiagram(loaded: LoadedJournal, flags: ReplayFlags): Promise<void> {
  const { out, to } = flags
  const draw = FORMATS[flags.diagram ?? FORMAT_OF_ENDING[extname(out ?? '').toLowerCase()] ?? 'text']
  const firstStep = Math.max(1, flags.from ?? 1)
  const steps: RoomStep[] = []
  let room = to === undefined ? MOST_IN_A_DIAGRAM : Infinity
  try {
    await play(loaded, flags, ({ step, number }) => {
      if (step === undefined) return true
      if (room > 0) {
        room -= 1 + step.outcome.mails.length
        steps.push(roomStep(loaded.runner, step))
      } else if (number === firstStep + steps.length) {
        console.error(`The diagram stops at step ${number - 1}, for its size. Choose a part with --from and --to.`)
      }
      return true
    })
  } catch (error) {
    // The steps that led up to a difference are the ones to look at.
    if (steps.length > 0) await write()
    throw error
  }
  await write()

  async function write(): Promise<void> {
    const diagram = draw(roomDiagram(steps, { firstStep })).trimEnd()
    if (out !== undefined) writeFileSync(out, `${diagram}\n`)
    await print(
      out === undefined ? diagram : `The diagram of ${counted(steps.length, 'step')} is in ${printable(out)}.`,
    )
  }
}

/** Prints a line, and gives whether anybody is still reading. It waits for a slow reader. */
const print = (text: string): Promise<boolean> =>
  new Promise((resolve) => process.stdout.write(`${text}\n`, (error) => resolve(!error)))

function isSameFile(one: string, other: string): boolean {
  const [a, b] = [one, other].map((path) => statSync(path, { throwIfNoEntry: false, bigint: true }))
  return a !== undefined && a.ino === b?.ino && a.dev === b.dev
}
