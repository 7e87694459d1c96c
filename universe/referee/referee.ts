// The game master's loop, as an ordinary universe: hear one request, rule on it, let the table settle, tell everyone.
import * as E from 'fp-ts/lib/Either.js'
import type * as t from 'io-ts'
import { wrongArgument } from '../../core/text/arguments.js'
import type { Codec } from '../../core/protocol/codec-shape.js'
import type { IWorld } from '../../core/protocol/iworld.js'
import { type Message, sameMessage } from '../../core/protocol/message.js'
import type { Same } from '../../core/program/program.js'
import type { Seed } from '../../core/program/seed.js'
import { type Bundle, makeBundle, makeMail } from '../bundle.js'
import type { Universe, UniverseClauses } from '../program.js'
import { forfeitOverdue, repeatFailure } from './forfeit.js'
import { isTimed, setPause, takeEarlyMoves, takeMove, tickGame } from './game.js'
import { guardRules } from './guard.js'
import { askForRematch, askToStart, considerStarting, setReady } from './lobby.js'
import type { News, Request } from './protocol.js'
import { checkRules, type Rules, type RulesFor, tickRateOf } from './rules.js'
import { arrive, depart, fillSeats, hasRoom, leaveSeat, seatOwners } from './seating.js'
import { answerSharer, askToShare, sit, standIn } from './spectators.js'
import { LOBBY, type Ruling, seatOf, type Table } from './table.js'
import { summarize, viewsOf } from './view.js'

/** What the referee needs of `protocol(tableCodecs(...))`. */
type TableProtocol<Move, View> = {
  readonly toUniverse: t.Type<Request<Move>, Message>
  readonly toWorld: t.Type<News<View>, Message>
  universe(initial: never, clauses: never): unknown
}

/** Makes the universe that runs a game by its rules. */
export function referee<Game, Move, View>(
  protocol: TableProtocol<Move, View>,
  rules: Rules<Game, Same<Move>, Same<View>>,
): Universe<Table<Game, Move>, Request<Move>, News<View>> {
  if (typeof protocol?.universe !== 'function' || !protocol.toUniverse.is({ type: 'rematch' }))
    throw wrongArgument('referee', 1, 'a protocol made from tableCodecs', protocol)
  checkRules(rules)
  const guarded = guardRules(rules, protocol.toWorld as Codec, (): object => universe)
  const universe = makeReferee<Game, Move, View>(protocol, guarded)
  return universe
}

function makeReferee<Game, Move, View>(
  protocol: TableProtocol<Move, View>,
  rules: Rules<Game, Move, View>,
): Universe<Table<Game, Move>, Request<Move>, News<View>> {
  const initial = (seed: Seed): Table<Game, Move> => ({
    stage: LOBBY,
    chairs: [],
    people: [],
    watching: [],
    early: [],
    seed,
  })
  const clauses: UniverseClauses<Table<Game, Move>, Request<Move>, News<View>> = {
    onNew: (table, world) => tellEveryone(rules, arrive(table, world)),
    onMsg: (table, world, request) => {
      const ruling = judge(rules, table, world, request)
      if (E.isRight(ruling)) return tellEveryone(rules, ruling.right)
      return makeBundle(table, [makeMail(world, { type: 'refused', reason: ruling.left })])
    },
    onDisconnect: (table, world) => tellEveryone(rules, depart(rules, table, world)),
    onTick: (table) => onlyNews(rules, table, tellEveryone(rules, tick(rules, table))),
    tickWhen: (table) => needsClock(rules, table),
    tickRate: tickRateOf(rules),
    isOpen: (table) => hasRoom(rules, table),
    waitsFor: seatOwners,
    toText: summarize,
  }
  return protocol.universe(initial as never, clauses as never) as Universe<Table<Game, Move>, Request<Move>, News<View>>
}

/** Rules on one request. Players and spectators may ask for different things. */
function judge<Game, Move>(
  rules: RulesFor<Game, Move>,
  table: Table<Game, Move>,
  world: IWorld,
  request: Request<Move>,
): Ruling<Game, Move> {
  if (request.type === 'rematch') return askForRematch(table, world)
  const seat = seatOf(table, world)
  if (seat === null) {
    if (request.type === 'sit') return sit(rules, table, world)
    if (request.type === 'stand-in') return standIn(rules, table, world, request.seat)
    if (request.type === 'ask-to-share') return askToShare(table, world, request.seat)
    return E.left('You are watching: only a player can do that.')
  }
  switch (request.type) {
    case 'move':
      return takeMove(rules, table, world, seat, request.move)
    case 'ready':
    case 'not-ready':
      return setReady(table, seat, request.type === 'ready')
    case 'start':
      return askToStart(rules, table, seat)
    case 'pause':
    case 'resume':
      return setPause(table, request.type === 'pause' ? world : null)
    case 'leave':
      return E.right(leaveSeat(rules, table, world, seat))
    case 'agree-to-share':
    case 'refuse-to-share':
      return answerSharer(table, seat, request.world, request.type === 'agree-to-share')
    case 'sit':
    case 'stand-in':
    case 'ask-to-share':
      return E.left('You have a seat already.')
  }
}

/** Does whatever a change has made due, and then sends everyone their view. */
function tellEveryone<Game, Move, View>(
  rules: Rules<Game, Move, View>,
  changed: Table<Game, Move>,
): Bundle<Table<Game, Move>, News<View>> {
  const seated = fillSeats(rules, forfeitOverdue(rules, endOrphanedPause(changed)))
  const [table, refusals] = takeEarlyMoves(rules, considerStarting(rules, seated))
  return makeBundle(table, [...refusals.filter(({ to }) => table.people.includes(to)), ...viewsOf(rules, table)])
}

/** A pause lasts only while whoever asked for it is in their seat. */
function endOrphanedPause<Game, Move>(table: Table<Game, Move>): Table<Game, Move> {
  const { stage } = table
  if (stage.phase !== 'playing' || stage.pausedBy === null || seatOf(table, stage.pausedBy) !== null) return table
  return { ...table, stage: { ...stage, pausedBy: null } }
}

/** Leaves out the views that are just as they were, since a tick often changes nothing that can be seen. */
function onlyNews<Game, Move, View>(
  rules: Rules<Game, Move, View>,
  before: Table<Game, Move>,
  { state, mails }: Bundle<Table<Game, Move>, News<View>>,
): Bundle<Table<Game, Move>, News<View>> {
  const known = new Map(viewsOf(rules, before).map(({ to, message }) => [to, message]))
  const news = mails.filter(({ to, message }) => !sameMessage(known.get(to), message))
  return makeBundle(state, news)
}

function needsClock<Game, Move>(rules: RulesFor<Game, Move>, { stage, chairs }: Table<Game, Move>): boolean {
  if (stage.phase === 'lobby') return stage.startsIn !== null
  if (stage.phase === 'over') return stage.failedSeat !== undefined
  if (stage.pausedBy !== null) return false
  return chairs.some((chair) => chair.heldFor !== null) || isTimed(rules, stage.game)
}

/** Runs every clock on by one tick: the countdown, the empty seats' and the game's. */
function tick<Game, Move>(rules: RulesFor<Game, Move>, table: Table<Game, Move>): Table<Game, Move> {
  const { stage } = table
  if (stage.phase === 'lobby') return { ...table, stage: { ...stage, startsIn: countDown(stage.startsIn) } }
  if (stage.phase === 'over' && stage.failedSeat !== undefined) repeatFailure(rules, stage.game, stage.failedSeat)
  if (stage.phase === 'over' || stage.pausedBy !== null) return table
  const chairs = table.chairs.map((chair) => ({ ...chair, heldFor: countDown(chair.heldFor) }))
  return tickGame(rules, { ...table, chairs }, stage.game)
}

const countDown = (ticks: number | null): number | null => (ticks === null ? null : ticks - 1)
