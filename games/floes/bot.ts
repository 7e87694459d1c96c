// A world that plays Floes by itself, game after game. It looks up now and then, and leaves a floe that is too full.
import { makePackage, type Package } from 'teachpack'
import { floeAt, isOverloaded, spotOn } from './rules/ice'
import { type Floe, floes, type Sea } from './rules/protocol'
import { penguinOf, TICKS_A_SECOND } from './rules/sea'
import { distance, onSea, type Point, SIDE, SPEED } from './rules/swimming'
import { drawPlayer } from './view/picture'
import { NEW_PLAYER, type Player } from './view/player'

/** The chance that a bot thinks about any one sea. */
const ALERTNESS = 0.07

/** A floe that is in reach, drawn by lot. One with more room left or more fish has more tickets. */
function chooseFloe(sea: Sea, from: Point): Floe | undefined {
  const reach = (SPEED * sea.ticksLeft) / TICKS_A_SECOND
  const tickets = sea.floes
    .filter((floe) => floe.load < floe.capacity && distance(from, floe) <= reach)
    .flatMap((floe) => Array<Floe>(floe.capacity - floe.load + floe.prize).fill(floe))
  return tickets[Math.floor(Math.random() * tickets.length)]
}

/** Where the bot wants to go, if it is not content. */
function newGoal({ sea, me }: Player): Point | undefined {
  const penguin = penguinOf(sea, me)
  if (penguin === undefined) return onSea({ x: SIDE * Math.random(), y: SIDE * Math.random() })
  if (sea.phase !== 'swimming') return undefined
  const chosen = penguin.idle === 0 ? floeAt(sea.floes, penguin.goal) : undefined
  // If everybody fled from a floe that has one too many, it would be left empty.
  if (chosen !== undefined && (!isOverloaded(chosen) || Math.random() < 0.6)) return undefined
  const floe = chooseFloe(sea, penguin)
  return floe && spotOn(floe)
}

function think(bot: Player): Player | Package<Player, Point> {
  const goal = bot.sea.phase === 'waiting' || Math.random() < ALERTNESS ? newGoal(bot) : undefined
  return goal === undefined ? bot : makePackage(bot, goal)
}

export default floes.bigBang<Player>(NEW_PLAYER, {
  toDraw: drawPlayer,
  onConnect: (bot, me) => ({ ...bot, me }),
  onReceive: (bot, sea) => think({ ...bot, sea }),
})
