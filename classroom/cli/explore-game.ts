// `teachpack explore`: loads a game, searches it, and tells what was found.
import { existsSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { isPlainObject } from '../../core/protocol/message.js'
import { checkOptions } from '../../core/program/options.js'
import { PlainError } from '../../core/text/plain-error.js'
import { messageOf, printable, printableLines } from '../../core/text/show.js'
import { sequenceDiagram } from '../../testing/diagram/index.js'
import type { HowToAsk } from '../../testing/explore/ending.js'
import {
  type Chosen,
  describeProgress,
  type ExploredGame,
  exploreWholeGame,
  readKeys,
  readPoint,
} from '../../testing/explore/game.js'
import { type ExploreOptions, RULES } from '../../testing/explore/options.js'
import type { Report } from '../../testing/explore/report.js'
import type { Run } from '../../testing/simulate/result.js'
import { type AnyUniverse, isUniverse } from '../../universe/program.js'
import type { AnyWorld } from '../../world/program.js'
import { findGame, type Game } from '../games/find.js'
import { loadDefault, loadUniverse, loadWorld, wrongDefault } from '../../compile/node/load.js'
import { shortPath } from '../../compile/node/places.js'
import { guardCommand } from './step-limit.js'
import { tracePage } from './trace-page.js'
import { progressMeter } from '../grading/progress.js'

export interface ExploreFlags extends Omit<Chosen, 'keys' | 'clicks'> {
  readonly bots?: boolean
  readonly keys?: string
  readonly click?: readonly string[]
  readonly page?: string
}

const EXIT_CODES: Readonly<Record<Report['verdict'], number>> = { safe: 0, broken: 1, stuck: 1, incomplete: 2 }
const FLAGS: HowToAsk = { ticks: 'add --ticks', keys: 'as in --keys left,right,space' }
const MOST_EVENTS_SHOWN = 120

/** Gives the exit code. */
export async function exploreGame(argument: string, flags: ExploreFlags): Promise<number> {
  const { bots = false, keys, click, page, ...limits } = flags
  guardCommand()
  const game = findGame(argument)
  const programs = await loadPrograms(game, bots)
  const options = await loadOptions(game)
  const meter = progressMeter()
  const chosen: Chosen = {
    ...limits,
    keys: keys === undefined ? undefined : readKeys('--keys', keys),
    clicks: click?.map((point) => readPoint('--click', point)),
    onProgress: (progress) => meter.show(describeProgress(progress)),
  }
  let explored: ExploredGame
  try {
    explored = exploreWholeGame({ ...programs, options, hasPage: !bots && game.page !== undefined }, chosen, FLAGS)
  } catch (error) {
    throw new PlainError(messageOf(error))
  } finally {
    meter.finish()
  }

  const { report, notes, replay } = explored
  if (report.trace.length > 0) console.log(`${sequenceDiagram(report.trace, { last: MOST_EVENTS_SHOWN })}\n`)
  console.log(printableLines(report.summary))
  for (const note of notes) console.log(note)
  if (page !== undefined) writePage(page, game, report, replay)
  return EXIT_CODES[report.verdict]
}

function writePage(file: string, game: Game, report: Report, replay: () => Run): void {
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
