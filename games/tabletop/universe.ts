// The universe of a tabletop. It knows the parts of a game, and leaves the rules to the players and to scripts.
import * as E from 'fp-ts/lib/Either.js'
import { type IWorld, makeSeed, type Universe } from 'teachpack'
import { formerly } from './table/former-rules'
import { ALL_COLOURS, type News, type Request, tabletop } from './protocol'
import { giveSeat, load, unload } from './table/loading'
import { arrive, leave, sit, start } from './table/lobby'
import { gameOf } from './table/objects'
import { act, carry } from './table/play'
import { type Rules, setUp } from './table/setup'
import { type Lobby, type Outcome, ownerOf, refuse, seatOf, type Table } from './table/table'

function hear(rules: Rules, table: Table, world: IWorld, request: Request): Outcome {
  if (request.type === 'sit') return sit(rules, table, world, request)
  if (request.type !== 'act' && request.type !== 'carry') {
    if (table.phase === 'playing') return refuse(table, world, 'The game has started already.')
    return hearOwner(rules, table, world, request)
  }
  const seat = seatOf(table, world)
  if (table.phase === 'lobby' || seat === undefined) return refuse(table, world, 'You are not in a game yet.')
  const player = { ...seat, world }
  return request.type === 'act' ? act(rules, table, player, request) : carry(table, player, request.id, request.place)
}

const FOR_THE_OWNER = {
  start: 'start the game',
  load: 'load a table',
  unload: 'unload a table',
  give: 'give out seats',
}

function hearOwner(
  rules: Rules,
  table: Lobby,
  world: IWorld,
  request: Extract<Request, { type: keyof typeof FOR_THE_OWNER }>,
): Outcome {
  const owner = ownerOf(table)
  if (owner?.world !== world) return refuse(table, world, `Only the owner can ${FOR_THE_OWNER[request.type]}.`)
  switch (request.type) {
    case 'start':
      return start(rules, table, owner)
    case 'load':
      return load(rules, table, world, request)
    case 'unload':
      return unload(rules, table)
    case 'give':
      return giveSeat(rules, table, world, request)
  }
}

/** The table in a few words, for the console and for diagrams. */
function summarize(table: Table): string {
  const players = table.seats.map(({ name }) => name).join(', ') || 'nobody'
  if (table.phase === 'lobby') return `waiting with ${players}`
  return `${players}; ${gameOf(table.model).active ?? 'everyone'} in control`
}

type Tabletop = Universe<Table, Request, News>

/** `former` is the universe as it was first released, which a replay falls back on. */
export function tabletopUniverse(rules: Rules): Tabletop & { readonly former: Tabletop } {
  const universe = universeWith(rules)
  const former = { ...rules, former: true } as const
  const clauses: Tabletop['clauses'] = {
    ...universe.clauses,
    onNew: (table, world) => formerly(table, (marked) => arrive(former, marked, world)),
    onMsg: (table, world, request) => formerly(table, (marked) => hear(former, marked, world, request)),
  }
  return { ...universe, former: { ...universe, clauses } }
}

function universeWith(rules: Rules): Tabletop {
  return tabletop.universe<Table>(
    (seed) => ({ phase: 'lobby', present: [], seats: [], seed, upload: [], loaded: null }),
    {
      onNew: (table, world) => arrive(rules, table, world),
      onMsg: (table, world, request) => hear(rules, table, world, request),
      onDisconnect: (table, world) => leave(rules, table, world),
      isOpen: (table) => table.phase === 'lobby',
      waitsFor: (table) => (table.phase === 'playing' ? table.seats.flatMap(({ world }) => world ?? []) : []),
      toText: summarize,
    },
  )
}

/** What goes wrong in setting up a table, unless some number of players can. This finds a bad setUp before testers do. */
export function rehearse(rules: Rules): string | undefined {
  const everyone = ALL_COLOURS.map((colour) => ({ name: colour, colour }))
  const problemWith = (players: number): string | undefined => {
    const model = setUp(rules, everyone.slice(0, players), makeSeed('rehearsal'))
    return E.isLeft(model) ? model.left : undefined
  }
  return everyone.some((_, others) => problemWith(others + 1) === undefined) ? undefined : problemWith(2)
}
