import { emptyImage } from 'teachpack/image'
import { type Cue, expectSame, simulate } from 'teachpack/testing'
import { ball } from '../protocol'

/** A world that does only what the script says. */
const puppet = ball.bigBang<null>(null, { toDraw: () => emptyImage, onReceive: () => null })

type Deed = readonly [world: string, does: 'joins' | 'is done' | 'leaves']
const ACTIONS = { joins: { join: true }, 'is done': { send: 'done' }, leaves: { leave: true } } as const

export const joining = (...worlds: readonly string[]): readonly Deed[] => worlds.map((world) => [world, 'joins'])
export const done = (...worlds: readonly string[]): readonly Deed[] => worlds.map((world) => [world, 'is done'])
export const leaving = (world: string): readonly Deed[] => [[world, 'leaves']]

/** Acts out a story, one deed a tick, and expects the ball to be thrown to these worlds in this order. */
export function expectThrows(
  universe: Parameters<typeof simulate>[0],
  story: readonly (readonly Deed[])[],
  catchers: readonly string[],
) {
  const script = story.flat().map(([world, does], at): Cue => ({ at, world, ...ACTIONS[does] }))
  const worlds = Object.fromEntries(script.map(({ world }) => [world, puppet]))
  const run = simulate(universe, worlds, { script, ticks: script.length, delay: 0.1 })
  const throws = run.trace.flatMap(({ sent }) => sent).filter(({ message }) => message === 'your-turn')
  expectSame(
    "who was told 'your-turn', in order",
    throws.map(({ to }) => to),
    catchers,
    run,
  )
  return run
}
