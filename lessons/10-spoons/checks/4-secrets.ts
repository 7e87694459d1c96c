import { checkSecret, exercise, expectSame, expectThat, simulate } from 'teachpack/testing'
import type * as Work from '../4-secrets/universe'
import player from '../player'
import type { Card } from '../protocol'
import { round } from '../round'

const MIXED: readonly Card[] = ['A', 'K', 'Q', 'Q']

/** Ada is dealt `hand` and presses `keys`, while Bob and Cy watch. */
function play(work: typeof Work, hand: readonly Card[], keys: readonly string[]) {
  const script = keys.map((key, at) => ({ at: at + 2, world: 'Ada' as const, key }))
  return simulate(
    round([hand, MIXED, MIXED], [], work.view),
    { Ada: player, Bob: player, Cy: player },
    { script, delay: 0.1 },
  )
}

type Played = ReturnType<typeof play>

function expectKept(secret: string, run: Played, otherRun: Played): void {
  for (const name of ['Bob', 'Cy'] as const) {
    if (checkSecret(name, run, otherRun).verdict === 'kept') continue
    const [one, other] = [run, otherRun].map((each) => JSON.stringify(each.sentTo(name).at(-1)))
    expectSame(`that ${name} is sent the same, whatever ${secret}`, other, one, run)
    expectSame(`all that ${name} is sent`, checkSecret(name, run, otherRun).verdict, 'kept', run)
  }
}

export default exercise<typeof Work>({
  title: 'Keep the hands secret',
  file: '4-secrets/universe.ts',
  checks: [
    {
      name: "a player sees their own hand and the others' counts, and no more",
      points: 5,
      run(work) {
        const run = play(work, ['A', 'A', 'A', 'K'], [])
        expectKept('Ada holds', run, play(work, ['A', 'K', 'K', 'K'], []))
        expectSame('the hand that Bob sees', run.worlds.Bob?.hand, MIXED, run)
        expectSame(
          'the counts that Bob sees',
          run.worlds.Bob?.players.map(({ cards }) => cards),
          [4, 4, 4],
          run,
        )
      },
    },
    {
      name: 'everyone sees that a card was passed, but not which',
      points: 5,
      run(work) {
        const run = play(work, MIXED, ['a'])
        expectKept('Ada passes', run, play(work, MIXED, ['k']))
        const waiting = run.worlds.Cy?.players.filter(({ isCardWaiting }) => isCardWaiting).map(({ name }) => name)
        expectSame('for whom Cy sees a card waiting', waiting, ['Bob'], run)
        expectThat(
          'the latest move, as Cy sees it',
          run.worlds.Cy?.latest ?? '',
          'words that name Ada',
          (words) => words.includes('Ada'),
          run,
        )
      },
    },
  ],
})
