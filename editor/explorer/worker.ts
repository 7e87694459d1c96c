// Explores a game, as `teachpack explore` does.
import * as E from 'fp-ts/lib/Either.js'
import { ProblemError, wrongExport } from '../../compile/problem.js'
import type { Exports } from '../../compile/run-linked.js'
import { checkOptions } from '../../core/program/options.js'
import { isPlainObject } from '../../core/protocol/message.js'
import { printableLines } from '../../core/text/show.js'
import type { HowToAsk } from '../../testing/explore/ending.js'
import * as Game from '../../testing/explore/game.js'
import { RULES } from '../../testing/explore/options.js'
import { filmOf } from '../../testing/simulate/film.js'
import { locateWith } from '../../testing/simulate/locate.js'
import { isUniverse } from '../../universe/program.js'
import { isWorld } from '../../world/program.js'
import { allLibraries } from '../inside/all-libraries.js'
import { load, located } from '../inside/load.js'
import { serve } from '../inside/serve.js'
import { hearConsole } from '../panel/hear-console.js'
import type { Asked, ExplorerCalls, ExplorerEditor, Parts } from './calls.js'

const FIELDS: HowToAsk = { ticks: 'tick Clocks', keys: 'under Keys, as in left,right,space' }

function gameIn({ universe = null, world, options = {} }: Exports, parts: Parts): Game.WholeGame {
  const wrong = (file = '', expected: string, given: unknown): Error =>
    new ProblemError([wrongExport(file, expected, given)])
  if (!isWorld(world)) throw wrong(parts.world, 'a world, made with bigBang', world)
  if (universe !== null && !isUniverse(universe))
    throw wrong(parts.universe, 'a universe, made with universe', universe)
  if (!isPlainObject(options)) throw wrong(parts.options, 'an object of options for explore', options)
  checkOptions(parts.options ?? '', options, RULES)
  return { universe, world, options, hasPage: false }
}

const chosenIn = ({ players, keys, clicks, ticks, departures }: Asked): Game.Chosen => ({
  worlds: Number(players) || undefined,
  keys: keys.trim() === '' ? undefined : Game.readKeys('Keys', keys),
  clicks:
    clicks.trim() === ''
      ? undefined
      : clicks
          .trim()
          .split(/(?<!,\s*)\s+(?!\s*,)/)
          .map((point) => Game.readPoint('Clicks', point)),
  ticks: ticks || undefined,
  departures: departures || undefined,
})

serve<ExplorerEditor, ExplorerCalls>((editor) => ({
  explore(parcel, parts, asked) {
    // A handler is called thousands of times.
    hearConsole(console, () => {}, { only: true })
    locateWith(located)
    const loaded = load(parcel, allLibraries, editor)
    if (E.isLeft(loaded)) throw new ProblemError([loaded.left])
    const onProgress: Game.Chosen['onProgress'] = (progress) =>
      void editor.progress.asEvent(Game.describeProgress(progress))
    const { report, notes, replay } = Game.exploreWholeGame(
      gameIn(loaded.right, parts),
      { ...chosenIn(asked), onProgress },
      FIELDS,
    )
    const last = report.trace.at(-1)
    const hasRun = last !== undefined && !(last.event.type === 'start' && last.fault !== undefined)
    return {
      isSafe: report.verdict === 'safe',
      words: printableLines([report.summary, ...notes].join('\n')),
      film: hasRun ? filmOf(replay(), 40).film : undefined,
    }
  },
}))
