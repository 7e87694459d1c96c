// An edition stands for the code that a server runs a game with.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { MANIFEST } from '../../compile/node/installation.js'
import { listed } from '../../core/text/show.js'
import type { ServerRow } from '../database/lease.js'
import type { Recipe } from '../process/recipe.js'

/** It does not depend on where teachpack or the game has been put. The game must have been loaded. */
export async function editionOf(recipe: Recipe): Promise<string> {
  const { prototype: file } = recipe.game
  const prototype = file && (await (await import('../prototype/read.js')).readPrototype(file)).prototype
  const sources = [...new Set(recipe.inputs())].map((input) => readFileSync(input, 'utf8').replaceAll('\r\n', '\n'))
  const parts = [MANIFEST.version, prototype, ...sources.toSorted()]
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 32)
}

/** For each game that is not the same on all servers, a sentence that says which have what. */
export function differencesAmong(servers: readonly ServerRow[]): ReadonlyMap<string, string> {
  // One that hosts nothing is starting or stopping.
  const hosts = servers.filter(({ games }) => Object.keys(games).length > 0)
  const names = new Set(hosts.flatMap(({ games }) => Object.keys(games)))
  return new Map(
    [...names].flatMap((game) => {
      const editions = [...new Set(hosts.map(({ games }) => games[game]))]
      const who = (edition: string | undefined): string => {
        const addresses = hosts.filter(({ games }) => games[game] === edition).map(({ address }) => address)
        return `${edition === undefined ? 'none' : `edition ${edition.slice(0, 8)}`} at ${listed(addresses, 'and')}`
      }
      const text = `The servers have different code for ${game}: ${editions.map(who).join('; ')}.`
      return editions.length > 1 ? [[game, text] as const] : []
    }),
  )
}
