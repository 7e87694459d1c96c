// Examples are judged by what they can tell apart: the right lock from each of five wrong ones.
import type { Key } from 'teachpack'
import { type Check, exercise, expectSame, expectThat } from 'teachpack/testing'
import type * as Work from '../3-examples'
import { type Lock, press } from '../lock'

const missesOf = (lock: Lock): number | undefined => (lock.type === 'shut' ? lock.misses : undefined)
const isWrongDigit = (key: Key): boolean => /^[0-689]$/.test(key)

/** A wrong lock differs from the right one just where `goesWrong` holds, so a true example there catches it. */
function catching(name: string, goesWrong: (lock: Lock, key: Key) => boolean): Check<typeof Work> {
  return {
    name: `catches a lock that ${name}`,
    points: 2,
    run(work) {
      const examples = [...work.EXAMPLES]
      for (const [at, { before, key, after }] of examples.entries())
        expectSame(`"after" in example ${at + 1}, against the right lock`, after, press(before, key))
      const caught = examples.filter(({ before, key }) => goesWrong(before, key)).length
      expectThat('how many of your examples this wrong lock fails', caught, 'at least 1', (count) => count > 0)
    },
  }
}

export default exercise<typeof Work>({
  title: 'Examples that catch bugs',
  checks: [
    catching('jams too soon', (lock, key) => missesOf(lock) === 1 && isWrongDigit(key)),
    catching('jams too late', (lock, key) => missesOf(lock) === 2 && isWrongDigit(key)),
    catching('counts too much as a miss', (lock, key) => lock.type === 'shut' && !/^\d$/.test(key)),
    catching('shuts too easily', (lock, key) => lock.type === 'open' && key !== ' '),
    catching('can be opened once it has jammed', (lock, key) => lock.type === 'jammed' && key === '7'),
  ],
})
