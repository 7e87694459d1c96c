// Power plays: moves that change the order, and the answers that cancel or change them.
import { type Rule, checkOptions, oneOfNames, required } from '../../core/program/options.js'
import { wrongArgument } from '../../core/text/arguments.js'
import { A_COUNT, checkTurnOrder } from './checks.js'
import type { Power, TurnOrder } from './data.js'
import { changePlace, moveOn, playersIn, spendMove, turnTakers } from './turns.js'

/** The player whose turn it is makes a move that has a power. Use it in place of afterMove. */
export function powerPlay<P>(order: TurnOrder<P>, power: Power<P>): TurnOrder<P> {
  checkPower('powerPlay', order, power)
  if (turnTakers(order).length === 0) throw new TypeError("powerPlay: expects it to be someone's turn, but it is not.")
  const before = moveOn(order)
  return { ...spendMove(applyPower(before, power)), last: { power, cancelled: false, before } }
}

/** The power play that can still be answered, or null. An ordinary move, a pass or a time-out ends the chance. */
export function lastPower<P>(order: TurnOrder<P>): Power<P> | null {
  checkTurnOrder('lastPower', order)
  return order.last?.power ?? null
}

/** The order as if the last power play had been an ordinary move. Cancelling again brings the power back. */
export function cancelPower<P>(order: TurnOrder<P>): TurnOrder<P> {
  checkTurnOrder('cancelPower', order)
  const last = lastOf('cancelPower', order)
  return replay(order, { ...last, cancelled: !last.cancelled })
}

/** The order as if the last power play had been `power`. */
export function changePower<P>(order: TurnOrder<P>, power: Power<P>): TurnOrder<P> {
  checkPower('changePower', order, power)
  return replay(order, { ...lastOf('changePower', order), power, cancelled: false })
}

type Last<P> = NonNullable<TurnOrder<P>['last']>

function lastOf<P>(name: string, { last }: TurnOrder<P>): Last<P> {
  if (last === null) throw new TypeError(`${name}: expects the last move to be a power play, but it was not.`)
  return last
}

/** Makes the last move again, from the order as it was before. */
function replay<P>(order: TurnOrder<P>, last: Last<P>): TurnOrder<P> {
  const powered = last.cancelled ? last.before : applyPower(last.before, last.power)
  return { ...spendMove(powered), last, contest: order.contest, timedOut: order.timedOut }
}

function applyPower<P>(order: TurnOrder<P>, power: Power<P>): TurnOrder<P> {
  switch (power.type) {
    case 'reverse':
      return { ...order, places: [...order.places.slice(0, 1), ...order.places.slice(1).toReversed()] }
    case 'skip':
      return { ...order, skips: order.skips + (power.count ?? 1) }
    case 'add-moves':
    case 'take-moves': {
      const change = power.type === 'add-moves' ? power.count : -power.count
      if (power.player === undefined) return { ...order, movesLeft: order.movesLeft + change }
      return changePlace(order, power.player, (place) => ({ ...place, extraMoves: place.extraMoves + change }))
    }
  }
}

const MOST_SKIPS = 1000

function checkPower<P>(name: string, order: TurnOrder<P>, power: Power<P>): void {
  checkTurnOrder(name, order)
  const type = oneOfNames('add-moves', 'take-moves', 'skip', 'reverse')
  if (!type.accepts(power?.type)) throw wrongArgument(name, 2, `a power whose type is ${type.expected}`, power)

  const player: Rule = { expected: 'one of the players', accepts: (who) => playersIn(order).includes(who as P) }
  const skips: Rule = {
    expected: `a whole number from 1 to ${MOST_SKIPS}`,
    accepts: (count) => A_COUNT.accepts(count) && (count as number) <= MOST_SKIPS,
  }
  if (power.type === 'reverse') checkOptions(name, power, { type })
  else if (power.type === 'skip') checkOptions(name, power, { type, count: skips })
  else checkOptions(name, power, { type, count: required(A_COUNT), player })
}
