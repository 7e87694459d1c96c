import * as t from 'io-ts'
import { iworldCodec, iworldName, makeBundle, makeMail, protocol } from 'teachpack'
import { emptyImage } from 'teachpack/image'
import { simulate } from 'teachpack/testing'
import { expect, test } from 'vitest'

const hall = protocol({ toUniverse: t.null, toWorld: t.type({ who: iworldCodec }) })
const Ada = hall.bigBang('', { toDraw: () => emptyImage, onReceive: (_, { who }) => iworldName(who) })
const telling = (whoOf) =>
  hall.universe(0, { onNew: (n, world) => makeBundle(n, [makeMail(world, { who: whoOf(world) })]) })

test('a world travels in a message, and a name in its place is refused in words', () => {
  expect(
    simulate(
      telling((world) => world),
      { Ada },
    ).worlds,
  ).toEqual({ Ada: 'Ada' })
  expect(() => simulate(telling(iworldName), { Ada })).toThrow(/who.*a world, such as 'Ada#1'.*'Ada'/)
})
