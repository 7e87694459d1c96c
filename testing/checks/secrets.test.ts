import { makeBundle, makeMail, universe } from 'teachpack'
import { checkSecret, simulate } from 'teachpack/testing'
import { expect, test } from 'vitest'
import { talker } from '../fixtures/programs.js'

/** Ada is told the secret, and `toBob` decides what else happens. */
function runWith(secret, toBob) {
  const keeper = universe(secret, {
    onNew: (_, world) => (world === 'Ada#1' ? makeBundle(secret, [makeMail(world, secret)]) : toBob(secret, world)),
  })
  return simulate(keeper, { Ada: talker, Bob: talker })
}
const check = (world, toBob) => checkSecret(world, runWith(1, toBob), runWith(2, toBob))
const tell = (message) => (secret, bob) => makeBundle(secret, [makeMail(bob, message(secret))])

test('a secret is kept from one world though another is told', () => {
  expect(
    check(
      'Bob',
      tell(() => 'hello'),
    ),
  ).toEqual({ verdict: 'kept', summary: 'kept: Bob is sent the same 1 message in both runs.' })
  expect(
    check(
      'Ada',
      tell(() => 'hello'),
    ).summary,
  ).toMatch(/^leaked: .*\n  In the first:  1\n  In the second: 2/)
})

test.each([
  ['the order of keys', tell((secret) => (secret === 1 ? { a: 0, b: 0 } : { b: 0, a: 0 })), '{ b: 0, a: 0 }'],
  ['the end of a long message', tell((secret) => `${'x'.repeat(500)}${secret}`), 'xx2"'],
  ['silence', (secret, bob) => (secret === 1 ? secret : tell(() => 0)(secret, bob)), 'nothing more'],
  ['being dropped', (secret, bob) => makeBundle(secret, [], secret === 1 ? [bob] : []), 'it is dropped'],
])('%s can leak it', (_, toBob, evidence) => {
  expect(check('Bob', toBob)).toEqual({ verdict: 'leaked', summary: expect.stringContaining(evidence) })
})

test('a check that could not fail is refused', () => {
  const run = () => runWith(1, (secret) => secret)
  expect(() => checkSecret('Bob', run(), run())).toThrow('these are the same at every step')
  expect(() => checkSecret('Eve', run(), run())).toThrow("but was given 'Eve'")
})
