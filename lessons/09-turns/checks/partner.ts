import { type Cue, expectSame, simulate } from 'teachpack/testing'
import counter from '../counter'

type Name = 'Ada' | 'Bob' | 'Cy'

export const moves = (at: number, world: Name, amount: number): Cue<Name> => ({ at, world, key: `${amount}` })

/** Ada, Bob and Cy play Twenty-one for some ticks. They join in that order, unless the script says otherwise. */
export function play(universe: Parameters<typeof simulate>[0], ticks: number, script: readonly Cue<Name>[]) {
  return simulate(universe, { Ada: counter, Bob: counter, Cy: counter }, { script, ticks, delay: 0.01 })
}

/** Expects the last table that was sent to each world that is still there. */
export function expectTable(run: ReturnType<typeof play>, total: number, turn: Name, seconds: number | null): void {
  for (const name of ['Ada', 'Bob', 'Cy'] as const) {
    if (run.status[name] !== 'running') continue
    const { table } = run.worlds[name]
    const seen = { total: table.count.total, turn: table.turn, seconds: table.seconds }
    expectSame(`the last table that ${name} was sent`, seen, { total, turn: run.worlds[turn].me, seconds }, run)
  }
}
