import { exercise, expectCall } from 'teachpack/testing'
import type * as Work from '../2-typewriter'

const page = (draft: string, ...lines: string[]) => ({ lines, draft })

export default exercise<typeof Work>({
  title: 'A typewriter',
  checks: [
    {
      name: 'types letters, signs and spaces, but no other keys',
      points: 3,
      run(work) {
        expectCall(work.press, [page('H'), 'i'], page('Hi'))
        for (const key of [' ', '?', '7', 'Z'])
          expectCall(work.press, [page('Hi', 'one'), key], page(`Hi${key}`, 'one'))
        for (const key of ['shift', 'up', '\t', '\u007F']) expectCall(work.press, [page('Hi'), key], page('Hi'))
      },
    },
    {
      name: 'Backspace takes one off',
      points: 2,
      run(work) {
        expectCall(work.press, [page('Hit', 'one'), '\b'], page('Hi', 'one'))
        expectCall(work.press, [page('', 'one'), '\b'], page('', 'one'))
      },
    },
    {
      name: 'Enter finishes a line that has something in it',
      points: 3,
      run(work) {
        expectCall(work.press, [page('two', 'one'), '\r'], page('', 'one', 'two'))
        expectCall(work.press, [page('', 'one'), '\r'], page('', 'one'))
      },
    },
    {
      name: 'keeps the last three lines',
      points: 2,
      run: (work) => expectCall(work.press, [page('d', 'a', 'b', 'c'), '\r'], page('', 'b', 'c', 'd')),
    },
  ],
})
