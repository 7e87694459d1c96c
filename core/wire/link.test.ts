import fc from 'fast-check'
import { expect, test } from 'vitest'
import { canResume, confirm, NEW_LINK, newIn, post, take, together, unconfirmed } from './link.js'

/** Two ends of a link, and the frames that are on their way to each. */
function pair() {
  const ends = [0, 1].map(() => ({ link: NEW_LINK, inbox: [], sent: [], got: [] }))
  const write = (from, batch) => ends[1 - from].inbox.push({ ...batch, received: ends[from].link.received })
  const actions = {
    send(from, count) {
      const end = ends[from]
      const messages = Array.from({ length: 1 + (count % 3) }, (_, at) => end.sent.length + at)
      const [batch, link] = post(end.link, together(messages.map(String)))
      end.link = link
      end.sent.push(...messages)
      write(from, batch)
    },
    confirm: (from) => write(from, { first: 0, json: '' }),
    arrive(at) {
      const end = ends[at]
      const frame = end.inbox.shift()
      if (frame === undefined) return
      end.link = confirm(end.link, frame.received)
      for (const message of newIn(end.link, frame.first, JSON.parse(`[${frame.json}]`))) {
        end.link = take(end.link)
        end.got.push(message)
      }
    },
    lose: (at, which) => ends[at].inbox.splice(which, 1),
    duplicate: (at, which) => ends[at].inbox.push(...ends[at].inbox.slice(which, which + 1)),
    /** With `stale`, what was on the old connection still arrives. */
    reconnect(_, stale) {
      for (const [at, end] of ends.entries()) {
        if (stale % 2 === 0) end.inbox = []
        expect(canResume(end.link, ends[1 - at].link.received)).toBe(true)
        end.link = confirm(end.link, ends[1 - at].link.received)
      }
      for (const [at, end] of ends.entries()) for (const batch of unconfirmed(end.link)) write(at, batch)
    },
  }
  return { ends, actions }
}

test('whatever is lost, repeated or cut, each message arrives once and in order, and none is kept afterwards', () => {
  const action = fc.constantFrom('send', 'send', 'arrive', 'arrive', 'confirm', 'lose', 'duplicate', 'reconnect')
  const history = fc.array(fc.tuple(action, fc.nat(1), fc.nat(3)), { maxLength: 80, size: 'max' })
  const property = fc.property(history, (steps) => {
    const { ends, actions } = pair()
    for (const [name, end, number] of steps) {
      actions[name](end, number)
      expect(ends[end].got).toEqual(ends[1 - end].sent.slice(0, ends[end].got.length))
    }
    actions.reconnect(0, 0)
    for (const at of [0, 1]) while (ends[at].inbox.length > 0) actions.arrive(at)
    actions.reconnect(0, 0)
    for (const at of [0, 1]) {
      expect(ends[at].got).toEqual(ends[1 - at].sent)
      expect(ends[at].link).toMatchObject({ pile: null, size: 0 })
    }
  })
  fc.assert(property, { seed: 1, numRuns: 400 })
})

test('an end that claims more than was sent, or less than it confirmed, cannot resume', () => {
  const link = confirm(post(NEW_LINK, together(['1', '2', '3']))[1], 2)
  expect([1, 2, 3, 4].map((count) => canResume(link, count))).toEqual([false, true, true, false])
  expect(confirm(link, 9)).toBe(link)
})
