import { type Cue, exercise, expectSame, simulate } from 'teachpack/testing'
import type * as Work from '../3-room/universe'
import guest from '../demo/world'

type Name = 'Ada' | 'Bob' | 'Cy'

const say = (at: number, world: Name, text: string): Cue<Name> => ({ at, world, send: { type: 'say', text } })
const whisper = (at: number, to: string): Cue<Name> => ({
  at,
  world: 'Bob',
  send: { type: 'whisper', to, text: 'psst' },
})
const said = (from: Name, text: string) => ({ type: 'said', from, text })
const joined = (name: Name) => ({ type: 'joined', name })

/** Ada, Bob and Cy join in that order, unless the script says otherwise. Expects each to be sent just this. */
function expectMail(
  work: typeof Work,
  script: readonly Cue<Name>[],
  mail: Readonly<Record<Name, readonly unknown[]>>,
): void {
  const run = simulate(work.default, { Ada: guest, Bob: guest, Cy: guest }, { script, ticks: 10, delay: 0.1 })
  for (const name of ['Ada', 'Bob', 'Cy'] as const)
    expectSame(`what ${name} was sent`, run.sentTo(name), mail[name], run)
}

export default exercise<typeof Work>({
  title: 'The room',
  file: '3-room/universe.ts',
  checks: [
    {
      name: 'the others hear of a newcomer, and everyone hears what is said',
      points: 3,
      run(work) {
        const hi = said('Bob', 'Hi')
        expectMail(work, [say(1, 'Bob', 'Hi')], {
          Ada: [joined('Bob'), joined('Cy'), hi],
          Bob: [joined('Cy'), hi],
          Cy: [hi],
        })
      },
    },
    {
      name: 'a whisper goes only to its listener',
      points: 2,
      run: (work) =>
        expectMail(work, [whisper(1, 'Cy'), whisper(2, 'Zed')], {
          Ada: [joined('Bob'), joined('Cy')],
          Bob: [joined('Cy'), { type: 'unheard', name: 'Zed' }],
          Cy: [{ type: 'whispered', from: 'Bob', text: 'psst' }],
        }),
    },
    {
      name: 'a world that leaves is announced and forgotten',
      points: 2,
      run: (work) =>
        expectMail(work, [{ at: 1, world: 'Cy', leave: true }, whisper(2, 'Cy')], {
          Ada: [joined('Bob'), joined('Cy'), { type: 'left', name: 'Cy' }],
          Bob: [joined('Cy'), { type: 'left', name: 'Cy' }, { type: 'unheard', name: 'Cy' }],
          Cy: [],
        }),
    },
    {
      name: 'a newcomer gets the last three lines, and no whisper',
      points: 3,
      run(work) {
        const words = ['one', 'two', 'three', 'four']
        const lines = words.map((word) => said('Ada', word))
        const talk = words.map((word, at) => say(at + 1, 'Ada', word))
        expectMail(work, [...talk, whisper(5, 'Ada'), { at: 6, world: 'Cy', join: true }], {
          Ada: [joined('Bob'), ...lines, { type: 'whispered', from: 'Bob', text: 'psst' }, joined('Cy')],
          Bob: [...lines, joined('Cy')],
          Cy: lines.slice(1),
        })
      },
    },
  ],
})
