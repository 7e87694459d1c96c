import { printable } from '../../core/text/show.js'
import type { ServedGame } from '../site/game/route.js'
import { sourcesOf } from '../../compile/node/sources.js'
import { mention } from '../../compile/source.js'

/** A line for the terminal, if a world is written to talk and has no universe. That file may just be misnamed. */
export function loneWorldBanner({ game, page }: ServedGame): readonly string[] {
  if (game.hasUniverse || page === undefined) return []
  const sources = sourcesOf(page.inputs)
  if (!mention(sources, /\b(makePackage|onReceive)\b/) || mention(sources, /\bregister\b/)) return []
  return [`  ${printable(game.name)} is running without a universe.ts, so its messages go nowhere and none arrive.`]
}
