// What one player knows of the table, and how news changes it. They keep what they can see in a model of their own,
// so that the page can ask exactly what changed.
import * as E from 'fp-ts/lib/Either.js'
import { makePackage, type Package } from 'teachpack'
import { type Edit, editModel, findObjects, GAME, makeModel, type Model, propertiesOf } from 'teachpack/model'
import type { Changes, Entry, Input, LogLine, News, Place, Request, Room, Thing, ThingOf } from './protocol'
import { PEEK, sameName, TOO_LATE } from './protocol'

export type View = {
  /** The name that this player came in with, to offer in the lobby. */
  readonly suggestedName: string
  /** Null until the universe has answered. */
  readonly room: Room | null
  /** Every thing in sight. A thing's `menu` is a position in `menus`. */
  readonly things: Model
  readonly menus: readonly (readonly Entry[])[]
  /** Pieces that are shown somewhere else than where they lie: being dragged, or dropped but not yet agreed to. */
  readonly carried: readonly (Place & { readonly id: string })[]
  readonly log: readonly LogLine[]
  /** The maps and mats that this player has opened or closed. Of any other, `isOpen` decides. */
  readonly opened: readonly (readonly [id: string, open: boolean])[]
  /** The latest thing to put before the player's eyes. `number` counts them, since one may repeat another. */
  readonly notice: { readonly text: string; readonly bad: boolean; readonly number: number }
  /** A saved table that has not yet been handed to the browser. */
  readonly download: string | null
  /** Why the table is gone, once it is. */
  readonly ending: string | null
}

const LONGEST_LOG = 300

export const NO_VIEW: View = {
  suggestedName: '',
  room: null,
  things: makeModel(),
  menus: [],
  carried: [],
  log: [],
  opened: [],
  notice: { text: '', bad: false, number: 0 },
  download: null,
  ending: null,
}

export function thingAt(view: View, id: string): Thing | undefined {
  const thing = propertiesOf(view.things, id)
  return thing?.['kind'] === undefined ? undefined : (thing as Thing)
}

export const thingsOf = <Kind extends Thing['kind']>(view: View, kind: Kind): readonly ThingOf<Kind>[] =>
  findObjects(view.things, { kind }).map((id) => thingAt(view, id) as ThingOf<Kind>)

const UNDO_HINT = 'Take back your last change. Those who saw it are told'

/** The menu that the table sent, with what cannot be changed there: see tableActions. */
export function menuOf(view: View, id: string): readonly Entry[] {
  const thing = thingAt(view, id)
  const sent = view.menus[thing?.menu ?? -1] ?? []
  if (id === GAME) return sent.map((entry) => (entry.key === 'undo' ? { ...entry, description: UNDO_HINT } : entry))
  const mayPeek = thing?.kind === 'piece' && thing.side === 'back' && !sent.some(({ key }) => key === PEEK.key)
  return mayPeek ? sent.toSpliced(1, 0, PEEK) : sent
}

/** Of a table that is loaded: the saved players whose seats nobody has, and those here who have none of its seats. */
export function unmatched({ seats, saved }: Room): {
  readonly absent: readonly string[]
  readonly newcomers: readonly string[]
} {
  const [here, before] = [seats.map(({ name }) => name), saved?.players ?? []]
  const notIn = (names: readonly string[]) => (name: string) => !names.some((other) => sameName(name, other))
  return { absent: before.filter(notIn(here)), newcomers: here.filter(notIn(before)) }
}

/** Who has control, or null if everyone has. */
export const activeIn = (view: View): string | null => thingsOf(view, 'game')[0]?.active ?? null

export const hasControl = (view: View): boolean =>
  view.ending === null && [null, view.room?.you].includes(activeIn(view))

/** At first, the first map and the player's own first mat are open. */
export function isOpen(view: View, area: ThingOf<'area'>): boolean {
  const chosen = view.opened.find(([id]) => id === area.id)
  const firstOf = (owner?: string | null): string | undefined => findObjects(view.things, { kind: 'area', owner })[0]
  return chosen?.[1] ?? [firstOf(null), firstOf(view.room?.you)].includes(area.id)
}

export function toggle(view: View, area: ThingOf<'area'>): View {
  return { ...view, opened: [...view.opened.filter(([id]) => id !== area.id), [area.id, !isOpen(view, area)]] }
}

export const notify = (view: View, text: string, bad: boolean): View => ({
  ...view,
  notice: { text, bad, number: view.notice.number + 1 },
})

/** Asks for an action. A piece that is moved is shown in its new place at once. */
export function perform(view: View, id: string, key: string, input: Input = {}): Package<View, Request> {
  const { on, x, y } = input
  const isDrop = key === 'move' && on !== undefined && x !== undefined && y !== undefined
  return makePackage(isDrop ? carrying(view, id, { on, x, y }) : view, { type: 'act', id, key, input })
}

function carrying(view: View, id: string, place: Place | null): View {
  return { ...view, carried: [...view.carried.filter((one) => one.id !== id), ...(place ? [{ ...place, id }] : [])] }
}

export function hear(view: View, news: News): View {
  switch (news.type) {
    case 'room': {
      // Whoever was carrying a piece may be the one who left.
      const next = { ...view, room: news, carried: [] }
      const isRenamed = view.room?.you && news.you && !sameName(view.room.you, news.you)
      return isRenamed ? notify(next, `You play as ${news.you}.`, false) : next
    }
    case 'changes':
      return see(news.fresh ? { ...view, things: NO_VIEW.things, menus: [], log: [] } : view, news)
    case 'log': {
      const next = { ...view, log: [...view.log, ...news.lines].slice(-LONGEST_LOG) }
      const announced = news.lines.findLast((line) => line.announced)
      return announced ? notify(next, announced.text, false) : next
    }
    case 'carried':
      return carrying(view, news.id, news.place)
    case 'refused':
      return notify(view, news.reason, true)
    case 'saved':
      return { ...view, download: news.file }
  }
}

function see(view: View, { things, moves, gone, menus: sent }: Changes): View {
  const known = view.menus.map((menu) => JSON.stringify(menu))
  const unknown = sent.filter((menu) => !known.includes(JSON.stringify(menu)))
  const numbers = sent.map((menu) =>
    unknown.includes(menu) ? known.length + unknown.indexOf(menu) : known.indexOf(JSON.stringify(menu)),
  )
  const place = (edit: Edit, thing: Thing): Edit => {
    const properties = { topBack: undefined, ...thing, menu: numbers[thing.menu] }
    return thing.id === GAME || thingAt(view, thing.id)
      ? edit.set(thing.id, properties)
      : edit.add(thing.id, properties)
  }
  const edited = editModel(view.things, {}, (edit) =>
    edit
      .each(gone, (next, id) => next.remove(id))
      .each(things, place)
      .each(moves, (next, move) => next.set(move.id, move)),
  )
  if (E.isLeft(edited)) return notify(view, edited.left.reason, true)
  return { ...view, things: edited.right.model, menus: unknown.length > 0 ? [...view.menus, ...unknown] : view.menus }
}

/** A table knows its players by their browser and the name that they first came in with. */
export const wayBack = ({ suggestedName }: View): string =>
  `If you were playing here under another name than ${suggestedName}, join again with that name, in the same browser. If you are in another tab, go on there.`

/** If the universe said why it let go, that is the better reason. */
export function loseTable(view: View, reason: string): View {
  const ending = view.notice.bad && !view.room?.you ? view.notice.text : reason
  return { ...view, ending: ending === TOO_LATE ? `${ending} ${wayBack(view)}` : ending }
}
