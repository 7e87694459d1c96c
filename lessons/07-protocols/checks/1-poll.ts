import { isRight } from 'fp-ts/lib/Either.js'
import type * as t from 'io-ts'
import { exercise, expectSame } from 'teachpack/testing'
import type * as Work from '../1-poll'

/** Expects a codec to accept each of the good messages, and none of the bad ones. */
function expectSorts(
  name: string,
  codec: t.Decoder<unknown, unknown>,
  good: readonly unknown[],
  bad: readonly unknown[],
): void {
  for (const message of [...good, ...bad]) {
    const verdict = isRight(codec.decode(message)) ? 'accepted' : 'refused'
    expectSame(`${name}.decode(${JSON.stringify(message)})`, verdict, good.includes(message) ? 'accepted' : 'refused')
  }
}

const ask = (...options: readonly unknown[]) => ({ type: 'ask', question: 'Which?', options })
const vote = (choice: unknown) => ({ type: 'vote', choice })

export default exercise<typeof Work>({
  title: 'Codecs for a poll',
  checks: [
    {
      name: 'an ask has its type, a question and a list of strings',
      points: 2,
      run(work) {
        const good = ask('a', 'b')
        const bad = [{ ...good, type: 'vote' }, { ...good, question: 7 }, { type: 'ask' }, ask('a', 2), null]
        expectSorts('ask', work.ask, [good], bad)
      },
    },
    {
      name: 'an ask has 2 to 4 options',
      points: 2,
      run: (work) =>
        expectSorts(
          'ask',
          work.ask,
          [ask('a', 'b'), ask('a', 'b', 'c', 'd')],
          [ask('a'), ask('a', 'b', 'c', 'd', 'e')],
        ),
    },
    {
      name: 'a vote is for 0, 1, 2 or 3',
      points: 3,
      run: (work) =>
        expectSorts('vote', work.vote, [0, 1, 2, 3].map(vote), [
          ...[-1, 4, 1.5, '1'].map(vote),
          { type: 'ask', choice: 1 },
        ]),
    },
    {
      name: 'a request is any of the three, and nothing else',
      points: 3,
      run: (work) =>
        expectSorts(
          'request',
          work.request,
          [ask('a', 'b'), vote(2), { type: 'close' }],
          ['close', { type: 'open' }, vote(9), ask()],
        ),
    },
  ],
})
