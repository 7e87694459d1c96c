// Runs each of your examples as a test.
import { expect, test } from 'vitest'
import { EXAMPLES } from './3-examples'
import { press } from './lock'

test.each(EXAMPLES)('$key pressed on $before', ({ before, key, after }) => {
  expect(press(before, key)).toEqual(after)
})
