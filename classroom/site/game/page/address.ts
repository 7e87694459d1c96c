// The page's own address, which names the room that the player is in.
import { pathTo } from '../../../../core/wire/address.js'
import type { Welcome } from '../../../../core/wire/frames.js'

/** The link that asks for another room than the one that keeps the player's place. */
export const anotherRoom = (game: string): string => `${pathTo(game)}?new`

export const wantsAnotherRoom = (): boolean => new URLSearchParams(location.search).has('new')

/** The address's query, without some of its parts. */
export function queryWithout(...names: readonly string[]): string {
  const query = new URLSearchParams(location.search)
  for (const name of names) query.delete(name)
  return String(query) && `?${String(query)}`
}

export const pathToRoom = ({ game, room, code }: Welcome): string => pathTo(game, room ?? code)

export function showAddress(path: string, query: string): void {
  if (path + query !== location.pathname + location.search)
    history.replaceState(history.state, '', path + query + location.hash)
}
