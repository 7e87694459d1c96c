import fc from 'fast-check'
import { expect, test } from 'vitest'
import * as Y from 'yjs'
import { base64 } from '../../test-support/work.js'
import { bytesOf, changeFrom, compacted, docAt, MOST_VERSIONS, versionsIn } from './history.js'

function editsOf(steps) {
  const doc = new Y.Doc()
  const text = doc.getText('text')
  return steps.map(({ place, cut, typed, begins }, at) => {
    const change = changeFrom(doc, () => {
      const index = place % (text.length + 1)
      text.delete(index, Math.min(cut, text.length - index))
      text.insert(index, typed)
    })
    return { at: 1000 * (at + 1), update: base64(change), ...(begins && { beginsVersion: true }) }
  })
}
const textAt = (edits, time) => docAt(edits, time).getText('text').toJSON()

test('compacting keeps every version as it was', () => {
  const step = fc.record({ place: fc.nat(), cut: fc.nat(9), typed: fc.string({ minLength: 1 }), begins: fc.boolean() })
  const holds = fc.property(fc.array(step, { maxLength: 30 }), (steps) => {
    const edits = editsOf(steps)
    const merged = compacted(edits, Infinity)
    expect(versionsIn(merged)).toEqual(versionsIn(edits))
    for (const { at } of versionsIn(edits)) expect(textAt(merged, at)).toBe(textAt(edits, at))
  })
  fc.assert(holds, { seed: 1 })
})

test('old versions are thinned out, or go to make room, and the latest never does', () => {
  const edits = editsOf(
    Array.from({ length: 500 }, (_, at) => ({ place: 0, cut: 999, typed: `${at} `.repeat(50), begins: true })),
  )
  const thinned = versionsIn(compacted(edits, Infinity))
  expect(thinned).toHaveLength(MOST_VERSIONS)
  expect([thinned[0], ...thinned.slice(-20)]).toEqual([edits[0], ...edits.slice(-20)].map(({ at }) => ({ at })))
  const small = compacted(edits, 5000)
  expect(bytesOf(small)).toBeLessThan(5000)
  expect(textAt(small)).toBe(textAt(edits))
})
