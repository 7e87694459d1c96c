// Run these tests with the Run button, or with `teachpack test` and this file's name.
import { simulate } from 'teachpack/testing'
import { expect, test } from 'vitest'
import reflexes, { press, tick } from './demo'

test('the last tick of waiting turns the screen green', () => {
  expect(tick({ type: 'waiting', left: 1 })).toEqual({ type: 'green', ticks: 0 })
})

test('pressing too soon goes back to the beginning', () => {
  expect(press({ type: 'waiting', left: 9 }, ' ')).toEqual({ type: 'ready' })
})

test('a whole game ends with a score', () => {
  const run = simulate(
    null,
    { Ada: reflexes },
    {
      script: [
        { at: 0, world: 'Ada', key: ' ' },
        { at: 70, world: 'Ada', key: ' ' },
      ],
    },
  )
  expect(run.worlds.Ada.type).toBe('scored')
})
