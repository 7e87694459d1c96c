import { expect, test } from 'vitest'
import { spoonsRules } from './universe'

test('a game needs a sensible number of marks', () => {
  expect(() => spoonsRules(0)).toThrow('spoonsRules: expects a whole number of marks, 1 or more, but was given 0.')
})
