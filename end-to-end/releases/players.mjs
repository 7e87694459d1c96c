// What the players in a release's fixtures know of their games. The recording and the tests both play by these.

/** The key that the saved table is encrypted with. */
export const TABLE_KEY = 'the key of the release fixtures'

/** The cards that a War player holds, from all that they have heard. */
export const warDeck = (heard) =>
  heard.reduce((deck, { type, cards }) => (type === 'turn' ? [...deck.slice(1), ...cards] : (cards ?? deck)), [])

export const latest = ({ heard }, type) => heard.findLast((message) => message.type === type)

/** What a player at the tabletop sees, by id. */
export function tableSeenBy({ heard }) {
  const seen = new Map()
  for (const { fresh, things, moves, gone, menus } of heard.filter(({ type }) => type === 'changes')) {
    if (fresh) seen.clear()
    for (const thing of things) seen.set(thing.id, { ...thing, menu: menus[thing.menu] })
    for (const move of moves) seen.set(move.id, { ...seen.get(move.id), ...move })
    for (const id of gone) seen.delete(id)
  }
  return [...seen.values()]
}

export const firstDeck = (player) => tableSeenBy(player).find(({ kind }) => kind === 'deck')

export const drawCard = (player) => player.send({ type: 'act', id: firstDeck(player).id, key: 'draw', input: {} })

/** A universe for a long room. It counts moves, draws a random number for each, and mails every thousandth. */
export const counter = ({ universe, makeBundle, makeMail }, onMove = () => {}) =>
  universe(
    { worlds: new Set(), moves: 0, luck: 0 },
    {
      onNew: (state, world) => ({ ...state, worlds: new Set(state.worlds).add(world) }),
      onMsg({ worlds, moves }) {
        onMove()
        const next = { worlds, moves: moves + 1, luck: Math.random() }
        return makeBundle(next, next.moves % 1000 === 0 ? [...worlds].map((to) => makeMail(to, next.moves)) : [])
      },
    },
  )
