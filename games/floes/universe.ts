// The universe of Floes. It owns the truth: worlds say where they want to go, and it says where everybody is.
import { type Bundle, type IWorld, makeBundle, makeMail } from 'teachpack'
import { prizeAt, scatter, weigh } from './rules/ice'
import { floes, type Penguin, type Sea } from './rules/protocol'
import { EMPTY_SEA, penguinOf, ROUNDS, TICKS, TICKS_A_SECOND } from './rules/sea'
import { onSea, type Point, SIDE, SPEED, toward } from './rules/swimming'

/** The sea, and everyone who is shown it. A world that has no penguin in the sea is watching. */
export type Game = { readonly worlds: readonly IWorld[]; readonly sea: Sea }

/** A penguin is taken out when this many rounds have ended since its world last spoke. */
const MOST_IDLE = 3

/** A newcomer watches, until it says where it wants to go. */
export function addWorld({ worlds, sea }: Game, world: IWorld): Bundle<Game, Sea> {
  return makeBundle({ worlds: [...worlds, world], sea }, [makeMail(world, sea)])
}

/** Whoever leaves takes their penguin and its fish along. */
export function removeWorld({ worlds, sea }: Game, world: IWorld): Game {
  const penguins = sea.penguins.filter((penguin) => penguin.world !== world)
  return { worlds: worlds.filter((each) => each !== world), sea: { ...sea, penguins } }
}

/** Notes where a world wants to go. Only a tick moves a penguin, so asking more often makes nobody faster. */
export function steer({ worlds, sea }: Game, world: IWorld, goal: Point): Game {
  const penguins =
    penguinOf(sea, world) === undefined
      ? [...sea.penguins, diveIn(world, goal)]
      : sea.penguins.map((penguin) => (penguin.world === world ? { ...penguin, goal, idle: 0 } : penguin))
  return { worlds, sea: { ...sea, penguins } }
}

/** A new penguin, somewhere along the bottom of the sea. */
function diveIn(world: IWorld, goal: Point): Penguin {
  return { world, ...onSea({ x: SIDE * Math.random(), y: SIDE }), goal, fish: 0, caught: 0, idle: 0 }
}

/** Mails the whole sea to everybody. teachpack sends each world only what differs from the last one. */
export function tick(game: Game): Bundle<Game, Sea> {
  const sea = advance(game.sea)
  const mails = game.worlds.map((world) => makeMail(world, sea))
  return makeBundle({ ...game, sea }, mails)
}

/** The sea one tick later. */
export function advance(before: Sea): Sea {
  if (before.penguins.length === 0) return EMPTY_SEA
  const sea = { ...(before.phase === 'swimming' ? swim(before) : before), ticksLeft: before.ticksLeft - 1 }
  if (sea.ticksLeft > 0) return sea
  switch (sea.phase) {
    case 'swimming':
      return endRound(sea)
    case 'result':
      return sea.round < ROUNDS ? nextRound(sea) : { ...sea, phase: 'podium', ticksLeft: TICKS.podium, floes: [] }
    case 'podium':
    case 'waiting':
      return nextRound({ ...sea, round: 0, penguins: sea.penguins.map((penguin) => ({ ...penguin, fish: 0 })) })
  }
}

/** Every penguin goes one stroke toward its goal. */
function swim(sea: Sea): Sea {
  const stroke = SPEED / TICKS_A_SECOND
  const penguins = sea.penguins.map((penguin) => ({ ...penguin, ...onSea(toward(penguin, penguin.goal, stroke)) }))
  return { ...sea, penguins, floes: weigh(sea.floes, penguins) }
}

/** Time is up. Everyone stops where they are, and those on a floe that holds get its fish. */
function endRound(sea: Sea): Sea {
  const penguins = sea.penguins.map((penguin) => {
    const caught = prizeAt(sea.floes, penguin)
    const goal = { x: penguin.x, y: penguin.y }
    return { ...penguin, goal, caught, fish: penguin.fish + caught, idle: penguin.idle + 1 }
  })
  return { ...sea, phase: 'result', ticksLeft: TICKS.result, penguins }
}

/** New floes, for those who are still playing. */
function nextRound(sea: Sea): Sea {
  const penguins = sea.penguins.filter((penguin) => penguin.idle < MOST_IDLE)
  if (penguins.length === 0) return EMPTY_SEA
  return { phase: 'swimming', round: sea.round + 1, ticksLeft: TICKS.swimming, floes: scatter(penguins), penguins }
}

export default floes.universe<Game>(
  { worlds: [], sea: EMPTY_SEA },
  {
    onNew: addWorld,
    onMsg: steer,
    onDisconnect: removeWorld,
    onTick: tick,
    tickRate: 1 / TICKS_A_SECOND,
    tickWhen: ({ sea }) => sea.phase !== 'waiting' || sea.penguins.length > 0,
    isOpen: () => true,
    toText: ({ sea }) => `round ${sea.round}, ${sea.phase}, ${sea.penguins.length} playing`,
  },
)
