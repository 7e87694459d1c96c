import { exercise, expectSame, simulate } from 'teachpack/testing'
import type * as Work from '../2-typist/world'
import universe from '../demo/universe'
import Bob from '../demo/world'
import { drawChat } from '../window'

const say = (text: string) => ({ type: 'say', text })
const keysOf = (typed: string): readonly string[] => typed.split('')

/** Ada presses these keys, one a tick. Then Bob presses his. */
function typing(work: typeof Work, keys: readonly string[], bobsKeys: readonly string[] = []) {
  const presses = [...keys.map((key) => ['Ada', key] as const), ...bobsKeys.map((key) => ['Bob', key] as const)]
  const script = presses.map(([world, key], at) => ({ at: at + 2, world, key }))
  return simulate(universe, { Ada: work.default, Bob }, { script, ticks: script.length + 3, delay: 0.1 })
}

export default exercise<typeof Work>({
  title: 'A world that types',
  file: '2-typist/world.ts',
  checks: [
    {
      name: 'shows the draft as it is typed and mended',
      points: 2,
      run(work) {
        const run = typing(work, ['\b', 'shift', 'H', 'o', '\b', 'left', 'i'])
        expectSame("Ada's picture", run.picture('Ada'), drawChat([], 'Hi'), run)
      },
    },
    {
      name: 'Enter sends the draft and clears it, and news is shown in order',
      points: 3,
      run(work) {
        const run = typing(work, keysOf('Hi\rSo'), ['1'])
        expectSame('what Ada sent', run.sentBy('Ada'), [say('Hi')], run)
        const picture = drawChat(
          [
            { type: 'said', from: 'Ada', text: 'Hi' },
            { type: 'said', from: 'Bob', text: 'Hello!' },
          ],
          'So',
        )
        expectSame("Ada's picture", run.picture('Ada'), picture, run)
      },
    },
    {
      name: 'never sends a line that is blank or too long',
      points: 2,
      run(work) {
        const run = typing(work, keysOf(`\r \r\b${'a'.repeat(40)}bc\r`))
        expectSame('what Ada sent', run.sentBy('Ada'), [say('a'.repeat(40))], run)
      },
    },
    {
      name: 'whispers',
      points: 3,
      run(work) {
        const run = typing(work, keysOf('@Bo 2: a: b\r@Bob\r@Bob: \ra @b: c\r'))
        const sent = [{ type: 'whisper', to: 'Bo 2', text: 'a: b' }, say('@Bob'), say('@Bob: '), say('a @b: c')]
        expectSame('what Ada sent', run.sentBy('Ada'), sent, run)
      },
    },
  ],
})
