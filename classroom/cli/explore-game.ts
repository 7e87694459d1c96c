// `teachpack explore`: loads a game, searches it, and tells what was found.
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isPlainObject } from '../../core/protocol/message.js'
import { checkOptions } from '../../core/program/options.js'
import { PlainError } from '../../core/text/plain-error.js'
import { messageOf, printable, printableLines, show } from '../../core/text/show.js'
import { sequenceDiagram } from '../../testing/diagram/index.js'
import { type ExploreOptions, type Progress, RULES } from '../../testing/explore/options.js'
import { many, type Report } from '../../testing/explore/report.js'
import { simulate } from '../../testing/simulate/simulate.js'
import { type AnyUniverse, isUniverse } from '../../universe/program.js'
import { isKeyEvent } from '../../world/keys.js'
import type { AnyWorld } from '../../world/program.js'
import { findGame, type Game } from '../games/find.js'
import { loadDefault, loadUniverse, loadWorld, wrongDefault } from '../../compile/node/load.js'
import { shortPath } from '../../compile/node/places.js'
import { type Explored, exploreToTheEnd } from './explore-ending.js'
import { guardCommand } from './step-limit.js'
import { tracePage } from './trace-page.js'
import { progressMeter } from '../grading/progress.js'

export interface ExploreFlags extends Pick<ExploreOptions, 'ticks' | 'inFlight' | 'seed' | 'maxStates' | 'maxSeconds'> {
  readonly worlds?: number
  readonly bots?: boolean
  readonly keys?: string
  readonly click?: readonly string[]
  readonly departures?: boolean
  readonly page?: string
}

const EXIT_CODES: Readonly<Record<Report['verdict'], number>> = { safe: 0, broken: 1, stuck: 1, incomplete: 2 }
const NAMES = ['Ada', 'Bob', 'Cy', 'Di', 'Ed', 'Flo']
const KEY_WORDS = new Map([
  ['space', ' '],
  ['enter', '\r'],
  ['backspace', '\b'],
  ['tab', '\t'],
  ['comma', ','],
])
const ONLY_SPACE = [' ']
const MOST_EVENTS_SHOWN = 120

/** Gives the exit code. */
export async function exploreGame(argument: string, flags: ExploreFlags): Promise<number> {
  const { worlds: count, bots = false, keys, click, page, ...limits } = flags
  guardCommand()
  const game = findGame(argument)
  const { universe, world } = await loadPrograms(game, bots)
  const names = Array.from({ length: count ?? (universe === null ? 1 : 2) }, (_, at) => NAMES[at] ?? `Player${at + 1}`)
  const worlds = Object.fromEntries(names.map((name) => [name, world]))

  const given: ExploreOptions = {
    keys: world.clauses.onKey || world.clauses.onPad ? ONLY_SPACE : [],
    draw: true,
    ...(await loadOptions(game)),
    ...limits,
    ...(keys !== undefined && { keys: keys.split(',').map(readKey) }),
    ...(click !== undefined && { clicks: click.map(readPoint) }),
  }
  const players = { universe, world, worlds, hasPage: !bots && game.page !== undefined }
  const meter = progressMeter()
  const onProgress = (progress: Progress): void => meter.show(describeProgress(progress))
  let explored: Explored
  try {
    explored = exploreToTheEnd(players, { ...given, onProgress })
  } catch (error) {
    throw new PlainError(messageOf(error))
  } finally {
    meter.finish()
  }

  const { report, notes } = explored
  if (report.trace.length > 0) console.log(`${sequenceDiagram(report.trace, { last: MOST_EVENTS_SHOWN })}\n`)
  console.log(printableLines(report.summary))
  for (const note of notes) console.log(note)
  if (given.keys === ONLY_SPACE && report.summary.includes(`keys (${show(' ')})`))
    console.log('Only the space bar was tried. Name other keys as in --keys left,right,space.')
  if (page !== undefined)
    writePage(page, game, report, () =>
      simulate(universe, worlds, { replay: report.trace, keepGoing: true, draw: given.draw }),
    )
  return EXIT_CODES[report.verdict]
}

function writePage(file: string, game: Game, report: Report, replay: () => Parameters<typeof tracePage>[2]): void {
  const last = report.trace.at(-1)
  if (last === undefined) return console.log('Nothing went wrong, so there is no run to put on a page.')
  if (last.event.type === 'start' && last.fault !== undefined)
    return console.log('A program could not start, so there is no run to put on a page.')
  writeFileSync(file, tracePage(game.name, report.summary, replay()))
  console.log(`Step through it in ${printable(file)}`)
}

async function loadPrograms(game: Game, bots: boolean): Promise<{ universe: AnyUniverse | null; world: AnyWorld }> {
  if (game.prototype !== undefined)
    throw new PlainError(
      `${shortPath(game.prototype)} is a tabletop definition, which has no world.ts to explore. Try teachpack check.`,
    )
  const file = bots ? game.bot : (game.world ?? game.bot)
  if (file === undefined || (file === game.single && isUniverse(await loadDefault(file))))
    throw new PlainError(
      `${printable(game.name)} has no ${bots ? 'bot.ts' : 'world.ts'}: expected a folder with a world to play with.`,
    )
  return {
    universe: game.universe === undefined ? null : await loadUniverse(game.universe),
    world: await loadWorld(file),
  }
}

async function loadOptions(game: Game): Promise<ExploreOptions> {
  const file = join(game.folder, 'explore.ts')
  if (game.single !== undefined || !existsSync(file)) return {}
  const options = await loadDefault(file)
  if (!isPlainObject(options)) throw wrongDefault(file, 'an object of options for explore', options)
  try {
    checkOptions(shortPath(file), options, RULES)
  } catch (error) {
    throw new PlainError(messageOf(error))
  }
  return options
}

function readKey(typed: string): string {
  const key = KEY_WORDS.get(typed.trim()) ?? (typed.trim() || typed)
  if (isKeyEvent(key)) return key
  throw new PlainError(`--keys: expects keys such as space,enter,left,a, but was given ${show(typed)}.`)
}

function readPoint(typed: string): readonly [number, number] {
  const [, x, y] = /^\s*(-?\d+),\s*(-?\d+)\s*$/.exec(typed) ?? []
  if (x === undefined) throw new PlainError(`--click: expects a point such as 120,80, but was given ${show(typed)}.`)
  return [Number(x), Number(y)]
}

function describeProgress({ states, transitions, randomRuns }: Progress): string {
  const runs = randomRuns === 0 ? '' : `, ${many(randomRuns, 'random run')}`
  return `Exploring: ${many(states, 'state')}, ${many(transitions, 'transition')}${runs}`
}
