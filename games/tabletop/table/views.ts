// What each player is shown. A view is built up from what that player may see, never by blanking out the rest, and
// after a change it holds only what looks different to them.
import { actionsOf, changesBetween, findObjects, type Id, type Model } from 'teachpack/model'
import { isFormer } from './former-rules'
import { type Changes, COLOURS, type Entry, type Look, type Thing, type ThingOf } from '../protocol'
import { type Card, type Deck, idOf, objectAt, type Player, type Supply, type Token } from './objects'
import { endOf } from './placing'
import { audienceOf, audienceOfOwned, deckOf, includes, KNOWN_FROM_THE_BACK, seesFront } from './sight'

/** A thing before its menu has been given a number. */
type Seen<T = Thing> = T extends Thing ? Omit<T, 'menu'> : never
type Sighting = { readonly thing: Seen; readonly menu: readonly Entry[] }

const plain = (name: string, colour: string, cell: Look['cell']): Look => ({ name, text: '', colour, values: [], cell })

function frontOf({ name, text, colour, values, front }: Card): Look {
  return { name, text, colour, values: Object.entries(values).map((pair) => pair.join(' ')), cell: front }
}

function shapeOf(model: Model, token: Token | Supply): Pick<Seen<Extract<Thing, { kind: 'piece' }>>, ShapeKey> {
  const { width, height, round, name, colour, front, owner } = token
  const player = objectAt<Player>(model, idOf('player', owner))
  return { width, height, round, look: plain(name, colour, front), border: player ? COLOURS[player.colour] : null }
}
type ShapeKey = 'width' | 'height' | 'round' | 'look' | 'border'

/** A deck and its discards, each of which shows its top card. */
function pilesOf(model: Model, deck: Deck): Omit<ThingOf<'deck'>, 'kind' | 'id' | 'menu'> {
  const { name, colour, width, height } = deck
  const count = (on: string): number => findObjects(model, { deck: name, on }).length
  const [next, last] = ['deck', 'discards'].map((on) => objectAt<Card>(model, endOf(model, name, on) ?? ''))
  const { back } = next && !isFormer(model) ? next : deck
  const top = last?.faceUp ? frontOf(last) : null
  const piles = {
    width,
    height,
    look: plain(name, colour, back),
    left: count('deck'),
    discards: count('discards'),
    top,
  }
  const showsOtherBack = last !== undefined && !last.faceUp && JSON.stringify(last.back) !== JSON.stringify(back)
  return showsOtherBack && !isFormer(model) ? { ...piles, topBack: plain(name, colour, last.back) } : piles
}

/** One object as `player` sees it, if they do. */
export function seenAs(model: Model, id: Id, player: string): Seen | undefined {
  const object = objectAt(model, id)
  switch (object?.kind) {
    case 'game':
      return { kind: 'game', id, active: object.active }
    case 'map':
    case 'mat': {
      if (!includes(audienceOfOwned(object), player)) return undefined
      const { name, width, height, colour, art, owner } = object
      return { kind: 'area', id, name, width, height, colour, art, owner, private: object.private }
    }
    case 'card':
    case 'token': {
      if (object.handle === null || !includes(audienceOf(model, object), player)) return undefined
      const { on, x, y, z, angle, width, height } = object
      const lying = { kind: 'piece', id: object.handle, on, x, y, z, angle } as const
      if (object.kind === 'token') return { ...lying, ...shapeOf(model, object), side: 'token' }
      const card = { ...lying, width, height, round: false, border: null }
      if (seesFront(object, player)) return { ...card, look: frontOf(object), side: object.faceUp ? 'front' : 'peek' }
      return {
        ...card,
        look: plain(object.deck, deckOf(model, object)?.colour ?? '#555b66', object.back),
        side: 'back',
      }
    }
    case 'deck':
      return { kind: 'deck', id, ...pilesOf(model, object) }
    case 'supply': {
      if ((object.owner ?? player) !== player) return undefined
      const left = object.count === null ? null : Math.max(0, object.count - object.taken)
      return { kind: 'supply', id, ...shapeOf(model, object), left }
    }
    case 'die':
    case 'roll':
      return { kind: 'dice', id, name: object.name, result: object.result, throws: object.throws }
    case 'counter':
      if (!includes(audienceOfOwned(object), player)) return undefined
      return {
        kind: 'counter',
        id,
        name: object.name,
        value: object.value,
        owner: object.owner,
        private: object.private,
      }
    default:
      return undefined
  }
}

/** The actions that `player` is offered on an object. One that only some cards have would tell what a back hides. */
export function offered(model: Model, id: Id, player: string): ReturnType<typeof actionsOf> {
  const object = objectAt(model, id)
  return actionsOf(model, id, object?.kind === 'card' && !seesFront(object, player) ? KNOWN_FROM_THE_BACK : undefined)
}

function sightings(model: Model, ids: readonly Id[], player: string): ReadonlyMap<string, Sighting> {
  const menuOf = (id: Id): readonly Entry[] =>
    offered(model, id, player).flatMap(({ key, label, hotkey = null, description = null }) =>
      label === undefined ? [] : [{ key, label, hotkey, description }],
    )
  const seen = ids.flatMap((id) => {
    const thing = seenAs(model, id, player)
    return thing === undefined ? [] : [{ thing, menu: menuOf(id) }]
  })
  // Cards are kept in the order of the prototype's list, which must not show in the order of a message.
  const depth = ({ thing }: Sighting): number => (thing.kind === 'piece' ? thing.z : -Infinity)
  const inOrder = seen.toSorted(
    (a, b) => depth(a) - depth(b) || (depth(a) > 0 ? a.thing.id.localeCompare(b.thing.id, 'en') : 0),
  )
  return new Map(inOrder.map((one) => [one.thing.id, one]))
}

/** Everything that a player sees. */
export function wholeView(model: Model, player: string): Changes {
  return { ...compare(new Map(), sightings(model, findObjects(model, {}), player)), fresh: true }
}

/** For each player, what looks different in `after`; undefined if nothing does. */
export function viewsOfChange(before: Model, after: Model): (player: string) => Changes | undefined {
  const changed = new Set(changesBetween(before, after).map(({ id }) => id))
  for (const id of changed) {
    const object = objectAt(after, id) ?? objectAt(before, id)
    if (object?.kind === 'card' && [before, after].some((model) => isInPile(model, id)))
      changed.add(idOf('deck', object.deck))
  }
  // Actions that were added or taken away by a query may be on any menu.
  const ids =
    before.shared.actions === after.shared.actions
      ? [...changed].sort()
      : [...new Set([...changed, ...findObjects(after, {})])]
  return (player) => {
    const news = compare(sightings(before, ids, player), sightings(after, ids, player))
    return news.things.length + news.moves.length + news.gone.length > 0 ? news : undefined
  }
}

const isInPile = (model: Model, id: Id): boolean => ['deck', 'discards'].includes(objectAt<Card>(model, id)?.on ?? '')

const UNPLACED = { on: '', x: 0, y: 0, z: 0, angle: 0 }

function compare(before: ReadonlyMap<string, Sighting>, after: ReadonlyMap<string, Sighting>): Changes {
  const text = (one: Sighting | undefined, ignoring = {}): string =>
    JSON.stringify([{ ...one?.thing, ...ignoring }, one?.menu])
  const menus = new Map<string, { readonly number: number; readonly menu: readonly Entry[] }>()
  const things: Thing[] = []
  const moves: Changes['moves'][number][] = []
  for (const [id, now] of after) {
    const [was, { thing, menu }] = [before.get(id), now]
    if (was && text(was) === text(now)) continue
    if (was && thing.kind === 'piece' && text(was, UNPLACED) === text(now, UNPLACED)) {
      moves.push({ id, on: thing.on, x: thing.x, y: thing.y, z: thing.z, angle: thing.angle })
      continue
    }
    const key = JSON.stringify(menu)
    const numbered = menus.get(key) ?? { number: menus.size, menu }
    menus.set(key, numbered)
    things.push({ ...thing, menu: numbered.number })
  }
  const gone = [...before.keys()].filter((id) => !after.has(id))
  return { type: 'changes', fresh: false, things, moves, gone, menus: [...menus.values()].map(({ menu }) => menu) }
}
