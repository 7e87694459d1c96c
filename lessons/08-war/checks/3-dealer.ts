import { emptyImage } from 'teachpack/image'
import { type Cue, exercise, expectSame, simulate } from 'teachpack/testing'
import type * as Work from '../3-dealer/universe'
import { war } from '../protocol'

type Name = 'Ada' | 'Bob' | 'Cy'

/** A world that plays only what the script says. */
const puppet = war.bigBang<null>(null, { toDraw: () => emptyImage, onReceive: () => null })

const plays = (world: Name, card: number) => ({ world, send: card })
const turn = (theirs: number, ...cards: readonly number[]) => ({ type: 'turn', theirs, cards })
const over = (won: boolean) => ({ type: 'over', won })
const FIRST = { type: 'deal', cards: [9, 4] }
const SECOND = { type: 'deal', cards: [3, 4] }

type Deed = { readonly world: Name } & ({ readonly send: number } | { readonly join: true } | { readonly leave: true })

/** Acts out a story, one deed a tick, with the decks [9, 4] and [3, 4]. Expects each world to be sent just this. */
function expectMail(work: typeof Work, story: readonly Deed[], mail: Partial<Record<Name, readonly unknown[]>>) {
  const script = story.map((deed, at): Cue => ({ at: at + 1, ...deed }))
  const worlds = Object.fromEntries(Object.keys(mail).map((name) => [name, puppet]))
  const run = simulate(work.dealer(FIRST.cards, SECOND.cards), worlds, { script, ticks: story.length + 1, delay: 0.1 })
  for (const [name, sent] of Object.entries(mail)) expectSame(`what ${name} was sent`, run.sentTo(name), sent, run)
  return run
}

export default exercise<typeof Work>({
  title: 'The dealer',
  file: '3-dealer/universe.ts',
  checks: [
    {
      name: 'deals when there are two, and drops a third',
      points: 2,
      run(work) {
        expectMail(work, [], { Ada: [] })
        const run = expectMail(work, [], { Ada: [FIRST], Bob: [SECOND], Cy: [] })
        expectSame('what became of Cy', run.status['Cy'], 'dropped', run)
      },
    },
    {
      name: 'keeps a card secret until the other is down',
      points: 1,
      run: (work) => void expectMail(work, [plays('Bob', 3)], { Ada: [FIRST], Bob: [SECOND] }),
    },
    {
      name: 'plays a game to its end, whoever is first in each turn',
      points: 3,
      run(work) {
        const story = [
          plays('Ada', 9),
          plays('Bob', 3),
          plays('Bob', 4),
          plays('Ada', 4),
          plays('Bob', 4),
          plays('Ada', 9),
        ]
        expectMail(work, [...story, { world: 'Bob', leave: true }], {
          Ada: [FIRST, turn(3, 9, 3), turn(4, 4), turn(4, 9, 4), over(true)],
          Bob: [SECOND, turn(9), turn(4, 4), turn(9), over(false)],
        })
      },
    },
    {
      name: 'ignores a card that is early, is not the top one, or is the second in a turn',
      points: 2,
      run(work) {
        const cheats = [plays('Bob', 14), plays('Bob', 4), plays('Bob', 3), plays('Bob', 4)]
        const story: readonly Deed[] = [plays('Ada', 9), { world: 'Bob', join: true }, ...cheats]
        expectMail(work, story, { Ada: [FIRST], Bob: [SECOND] })
        expectMail(work, [...story, plays('Ada', 9)], { Ada: [FIRST, turn(3, 9, 3)], Bob: [SECOND, turn(9)] })
      },
    },
    {
      name: 'leaving before the deal frees the seat, and leaving after it loses the game',
      points: 2,
      run(work) {
        const story: readonly Deed[] = [
          { world: 'Ada', leave: true },
          { world: 'Bob', join: true },
          { world: 'Cy', join: true },
          { world: 'Bob', leave: true },
        ]
        expectMail(work, story, { Ada: [], Bob: [FIRST], Cy: [SECOND, over(true)] })
      },
    },
  ],
})
