import * as t from 'io-ts'
import { expect, test } from 'vitest'
import {
  bigBang,
  iworld1,
  iworld2,
  iworld3,
  iworldName,
  makeBundle,
  makeMail,
  makePackage,
  makeSeed,
  protocol,
  universe,
} from '../index.js'
import { takeStep } from './room-rules.js'
import { startUniverse } from './step.js'
import { runnerOf } from './runner.js'

const join = (world) => ({ type: 'new', world })
const say = (world, message) => ({ type: 'message', world, message })
const leave = (world) => ({ type: 'disconnect', world })
const TICK = { type: 'tick' }

/** The last step's outcome, with its fault if it had one. */
function after(program, ...events) {
  let step = { outcome: startUniverse(program, makeSeed(1)).right }
  for (const event of events) step = takeStep(runnerOf(program), step.outcome.moment, event)
  return {
    ...step.outcome,
    fault: step.fault,
    state: step.outcome.moment.state,
    worlds: [...step.outcome.moment.worlds],
  }
}

test('constructors check their arguments', () => {
  expect(() => makeMail('Ada', 1)).toThrow("makeMail: expects a world as its first argument, but was given 'Ada'.")
  expect(() => makeMail(iworld1, undefined)).toThrow(/as its second argument, but was given undefined/)
  expect(() => makeBundle(0, makeMail(iworld1, 1))).toThrow(/expects an array of mail as its second argument/)
  expect(() => makeBundle(0, [iworld1])).toThrow(/At index 0 is 'iworld1#1'/)
  expect(() => makeBundle(0, [], [makeMail(iworld1, 1)])).toThrow(/expects an array of worlds as its third argument/)
  expect(() => universe(0, { onMessage: () => 0 })).toThrow(/universe: has no clause named 'onMessage'/)
  expect(iworldName('C# fan#12')).toBe('C# fan')
})

test('mail with no bundle around it is a fault, unless the state is mail too', () => {
  const greet = (_, world) => makeMail(world, 'hello')
  expect(after(universe(0, { onNew: greet }), join(iworld1)).fault.message).toContain(
    "onNew: expects greet to produce a state, or makeBundle(state, mails) to send mail, but it produced { to: 'iworld1#1', message: 'hello' }.",
  )
  const relay = universe([], {
    onNew: (all, world) => [...all, world],
    onMsg: (all) => all.map((to) => makeMail(to, 1)),
  })
  expect(after(relay, join(iworld1), say(iworld1, 0))).toMatchObject({ state: [iworld1], fault: { clause: 'onMsg' } })

  const later = universe([], { onNew: (queue, world) => [...queue, makeMail(world, 'soon')] })
  expect(after(later, join(iworld1), join(iworld2)).state).toHaveLength(2)
})

test('a clause of the other side, and a part of a protocol that is no codec, are named', () => {
  expect(() => universe(0, { onReceive: () => 0 })).toThrow("has no clause named 'onReceive'. Did you mean onMsg?")
  expect(() => bigBang(0, { onMsg: () => 0 })).toThrow("has no clause named 'onMsg'. Did you mean onReceive?")
  const bids = t.union([t.literal('pass'), t.array(t.type({ amount: Number }))])
  expect(() => protocol({ toUniverse: bids, toWorld: t.null })).toThrow(
    'protocol: expects amount in toUniverse to be an io-ts codec, such as t.number, but was given the function Number.',
  )
})

test('a world that a bundle drops gets its mail, and onDisconnect does not run for it', () => {
  const program = universe(0, {
    onMsg: (n, world) => makeBundle(n, [makeMail(world, 'out')], [world, world]),
    onDisconnect: (n) => n + 1,
  })
  expect(after(program, join(iworld1), say(iworld1, 1))).toMatchObject({
    mails: [{ to: iworld1, message: 'out' }],
    disconnects: [iworld1],
    worlds: [],
  })
  expect(after(program, join(iworld1), say(iworld1, 1), leave(iworld1)).state).toBe(0)
  expect(after(program, join(iworld1), leave(iworld1), leave(iworld1)).state).toBe(1)
})

test('mail to a departed world, or dropping it, is noted and otherwise ignored', () => {
  const program = universe(0, {
    onDisconnect: (n, gone) => makeBundle(n, [makeMail(gone, 1), makeMail(iworld2, 2)], [gone]),
  })
  expect(after(program, join(iworld1), join(iworld2), leave(iworld1))).toMatchObject({
    mails: [{ to: iworld2, message: 2 }],
    disconnects: [],
    notes: [
      'onDisconnect sent mail to iworld1#1, who is not in the room.',
      'onDisconnect dropped iworld1#1, who is not in the room.',
    ],
  })
})

test('one bad mail spoils the whole bundle', () => {
  const program = protocol({ toUniverse: t.unknown, toWorld: t.number }).universe(0, {
    onMsg: (n, world) => makeBundle(n + 1, [makeMail(world, 1), makeMail(world, 'two')], [world]),
  })
  expect(after(program, join(iworld1), say(iworld1, 0))).toMatchObject({
    state: 0,
    mails: [],
    worlds: [iworld1],
    fault: { blame: 'program', clause: 'onMsg' },
  })
})

test('a faulty onNew refuses the world, and a faulty onDisconnect still removes it', () => {
  const program = universe(0, {
    onNew: (n, world) => (world === iworld2 ? undefined : n + 1),
    onDisconnect: (n) => makePackage(n, 1),
  })
  expect(after(program, join(iworld1), join(iworld2))).toMatchObject({
    state: 1,
    worlds: [iworld1],
    disconnects: [iworld2],
  })
  expect(after(program, join(iworld1), leave(iworld1))).toMatchObject({
    state: 1,
    worlds: [],
    fault: { clause: 'onDisconnect' },
  })
})

test.each([
  ['stopWhen', { stopWhen: (n) => n === 2 }],
  ['tickLimit', { tickLimit: 2 }],
])('%s ends the room and drops everyone', (_, clauses) => {
  const program = universe(0, { onTick: (n) => n + 1, ...clauses })
  const events = [join(iworld1), join(iworld2), TICK, TICK]
  expect(after(program, ...events)).toMatchObject({
    state: 2,
    disconnects: [iworld1, iworld2],
    moment: { stopped: true, open: false, ticking: false },
  })
  expect(after(program, ...events, TICK, join(iworld3))).toMatchObject({ state: 2, disconnects: [iworld3] })
})

test('the clock runs only while tickWhen holds', () => {
  expect(after(universe(0, { onTick: (n) => n + 1, tickWhen: (n) => n < 2 }), TICK, TICK, TICK).state).toBe(2)
})

test('equal messages in a row are shared, and different ones are not', () => {
  const worlds = [iworld1, iworld2, iworld3]
  const program = universe(0, {
    onTick: (n) =>
      makeBundle(
        n,
        worlds.map((world) => makeMail(world, { last: world === iworld3 })),
      ),
  })
  const [a, b, c] = after(program, ...worlds.map(join), TICK).mails.map(({ message }) => message)
  expect(a).toBe(b)
  expect([b, c]).toEqual([{ last: false }, { last: true }])
})
