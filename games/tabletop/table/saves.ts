// Saving a table, and setting it up again from a prototype that may have been edited since. The prototype says what
// things are, the file says where they lie, and whatever the prototype no longer has is kept as it was saved.
import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { type Edit, findObjects, GAME, type Id, type Model, type Properties, propertiesOf } from 'teachpack/model'
import { COLOURS } from '../protocol'
import type { Prototype } from '../prototype'
import { shuffleIn } from './decks'
import { all, areaAt, type Card, gameOf, idOf, objectAt, type Piece, type Player } from './objects'
import { clamp, firstMap, handOf, put } from './placing'
import { objectsOf, type Rules } from './setup'

const FORMAT = 'teachpack table'
const VERSION = 1

const envelope = t.type({ format: t.literal(FORMAT), version: t.number })
const contents = t.type({
  players: t.readonlyArray(t.type({ name: t.string, colour: t.keyof(COLOURS) })),
  objects: t.readonlyArray(t.tuple([t.string, t.UnknownRecord])),
})

/** A table as it was saved: its players, and the properties of every object. */
export type Saved = {
  readonly players: t.TypeOf<typeof contents>['players']
  readonly objects: readonly (readonly [Id, Properties])[]
}

export function saveFile({ prototype, vault }: Rules, model: Model): string {
  const saved: Saved = {
    players: all<Player>(model, { kind: 'player' }).map(({ name, colour }) => ({ name, colour })),
    objects: findObjects(model, {}).map((id) => [
      id,
      { ...propertiesOf(model, id), ...(id === GAME && { seed: undefined }) },
    ]),
  }
  const file = { format: FORMAT, version: VERSION, prototype: prototype.name, table: vault.seal(JSON.stringify(saved)) }
  return `${JSON.stringify(file, null, 2)}\n`
}

export function readFile({ vault }: Rules, text: string): E.Either<string, Saved> {
  const parse = (json: string): unknown =>
    E.getOrElseW(() => undefined)(E.tryCatch((): unknown => JSON.parse(json), String))
  const file = parse(text.trim())
  if (!envelope.is(file)) return E.left('That file is not a saved table, or only part of one.')
  if (file.version !== VERSION)
    return E.left(
      `That table was saved in version ${file.version} of the format, and this teachpack reads version ${VERSION}.`,
    )
  const saved = 'table' in file && typeof file.table === 'string' ? parse(vault.unseal(file.table) ?? '') : undefined
  if (contents.is(saved)) return E.right(saved as Saved)
  return E.left("That table cannot be unsealed. It was saved with another host's key, or the file has been changed.")
}

/** The properties that play changes. The prototype decides all the others that it gives. */
const IN_PLAY = 'on x y z angle shownTo handle faceUp seenBy value taken result total throws stamp'.split(' ')

const partOf = (object: Properties): Properties =>
  Object.fromEntries(Object.entries(object).filter(([name]) => !IN_PLAY.includes(name)))

const KEPT: Readonly<Record<string, string>> = {
  card: 'kept as it was saved',
  deck: 'kept as it was saved',
  counter: 'kept as it was saved',
  supply: 'kept as it was saved, with its tokens',
  map: 'its pieces go to the first map',
  mat: "its pieces go to their owner's other mat, or else to the first map, cards face down",
  die: 'left out',
  roll: 'left out',
}

/** How the prototype differs from the one that the table was saved with. Nothing here depends on where pieces lie. */
export function differences(prototype: Prototype, saved: Saved): readonly string[] {
  const now = new Map<Id, Properties>(objectsOf(prototype, saved.players))
  const then = new Map(
    saved.objects.filter(([id, { kind }]) => typeof kind === 'string' && kind in KEPT && id.startsWith(`${kind}:`)),
  )
  const title = (object: Properties): string => {
    const { kind, name, deck } = object as Readonly<Record<string, string>>
    return `${kind === 'supply' ? 'token' : kind} '${name}'${deck === undefined ? '' : ` in ${deck}`}`
  }
  const sentences = [...new Set([...then.keys(), ...now.keys()])].flatMap((id) => {
    const [was, is] = [then.get(id), now.get(id)]
    const owner = (was ?? is)?.['owner']
    if (is?.['kind'] === 'player' || (owner && owner !== saved.players[0]?.name)) return []
    if (is === undefined)
      return was ? [`No longer in the prototype: ${title(was)} (${KEPT[was['kind'] as string]})`] : []
    if (was === undefined) return [`New: ${title(is)}${is['kind'] === 'card' ? ' (shuffled into the deck)' : ''}`]
    const changed = Object.keys(partOf(is)).filter((name) => JSON.stringify(was[name]) !== JSON.stringify(is[name]))
    return changed.length === 0 ? [] : [`Changed: ${title(is)} (${changed.join(', ')})`]
  })
  const copies = new Map<string, number>()
  for (const sentence of sentences) copies.set(sentence, (copies.get(sentence) ?? 0) + 1)
  return [...copies].map(([sentence, count]) => `${sentence}${count > 1 ? `, ${count} copies` : ''}.`)
}

/** Turns a table that has just been set up into the saved one. Listeners do not hear of it: nothing is being played. */
export function restore(edit: Edit, prototype: Prototype, saved: Saved): Edit {
  const fresh = edit.model
  const savedIds = new Set(saved.objects.map(([id]) => id))
  const fromPrototype = new Set(objectsOf(prototype, all<Player>(fresh, { kind: 'player' })).map(([id]) => id))
  const isDropped = ([id, { kind }]: readonly [Id, Properties]): boolean =>
    ['map', 'mat', 'die', 'roll'].includes(kind as string) && objectAt(fresh, id) === undefined

  function restored([id, object]: readonly [Id, Properties]): Properties {
    if (id === GAME) {
      const { active } = gameOf(fresh)
      return { ...object, active: active && (object['active'] ?? active) }
    }
    const { kind, name, owner } = object as Readonly<Record<string, string>>
    const model = kind === 'token' ? idOf('supply', name ?? '', owner ?? null) : id
    if (!fromPrototype.has(model)) return object
    const { count: _, ...looks } = partOf(propertiesOf(fresh, model) ?? {})
    return kind === 'token' ? { ...object, ...looks, kind } : { ...object, ...partOf(propertiesOf(fresh, id) ?? {}) }
  }

  const newCards = all<Card>(fresh, { kind: 'card' }).filter(({ id }) => !savedIds.has(id))
  const grown = [...new Set(newCards.map(({ deck }) => deck))]
  const dropped = new Map(saved.objects.filter(isDropped))
  const kept = saved.objects.filter(([id]) => !dropped.has(id))
  const silent = edit
    .each(findObjects(fresh, {}), (next, id) => next.freeze(id))
    .each(edit.find({ kind: 'token' }), (next, id) => next.remove(id))
    .each(edit.find({ kind: 'supply' }), (next, id) => next.set(id, { taken: 0 }))
    .each(kept, (next, one) =>
      (objectAt(next.model, one[0]) ? next : next.add(one[0], {})).freeze(one[0]).set(one[0], restored(one)),
    )
    .each(newCards, (next, { id }) => next.set(id, { on: 'deck' }))
    .each(grown, (next, deck) => shuffleIn(next, next.find({ deck, on: 'deck' })))
  const pieces = [...all<Piece>(silent.model, { kind: 'card' }), ...all<Piece>(silent.model, { kind: 'token' })]
  return silent
    .each(
      pieces.toSorted((a, b) => a.z - b.z),
      (next, piece) => rehouse(next, piece, dropped),
    )
    .each(findObjects(silent.model, {}), (next, id) => next.thaw(id))
}

/** Finds a place for a piece whose map or mat is gone, and draws in one whose area has shrunk. */
function rehouse(edit: Edit, piece: Piece & { readonly id: Id }, dropped: ReadonlyMap<Id, Properties>): Edit {
  const area = areaAt(edit.model, piece.on)
  if (area) return edit.set(piece.id, { x: clamp(piece.x, 0, area.width), y: clamp(piece.y, 0, area.height) })
  const lost = dropped.get(piece.on)
  if (lost === undefined) return edit
  const owner = lost['owner'] as string | null
  const on = (owner === null ? undefined : handOf(edit.model, owner)) ?? firstMap(edit.model)
  const wasSecret = piece.kind === 'card' && piece.shownTo !== 'everyone'
  return put(wasSecret ? edit.set(piece.id, { faceUp: false, seenBy: owner }) : edit, piece.id, { on })
}
