import * as t from 'io-ts'
import { describe, expect, test } from 'vitest'
import { bigBang, iworld1, makeBundle, makePackage, makeSeed, protocol, stopWith } from '../index.js'
import { circle, square } from './image/index.js'
import { drawWorld } from './draw.js'
import { startWorld, stepWorld } from './step.js'

const toDraw = () => circle(5, 'solid', 'red')
const TICK = { type: 'tick' }

/** The last step's result, or the first fault. */
function after(world, ...events) {
  let result = startWorld(world, makeSeed(1))
  for (const event of events) if (result._tag === 'Right') result = stepWorld(world, result.right.moment, event)
  return result.right ?? result.left
}

describe('clauses are checked before the program starts', () => {
  test.each([
    [{ toDraw, ontick: (n) => n }, "bigBang: has no clause named 'ontick'. Did you mean onTick?"],
    [{ 'to-draw': toDraw }, "bigBang: has no clause named 'to-draw'. Did you mean toDraw?"],
    [{ toDraw, whenHit: (n) => n }, /has no clause named 'whenHit'\. Its clauses are checkWith, /],
    [{}, 'bigBang: expects toDraw to be a function, but there is no such clause.'],
    [{ toDraw: toDraw() }, 'bigBang: expects toDraw to be a function, but was given an image.'],
    [{ toDraw, tickRate: 0 }, 'bigBang: expects tickRate to be a number of seconds above 0, but was given 0.'],
    [undefined, 'bigBang: expects an object of clauses, but was given undefined.'],
  ])('%#', (clauses, error) => expect(() => bigBang(0, clauses)).toThrow(error))

  test('and so are packages and protocols', () => {
    expect(() => makePackage(1)).toThrow('makePackage: expects 2 arguments (a state and a message), but was given 1.')
    expect(() => makePackage(1, NaN)).toThrow(/as its second argument, but was given NaN/)
    expect(() => stopWith(makePackage(1, 2))).toThrow(
      'stopWith: expects the last state as its first argument, but was given makePackage(1, 2).',
    )
    expect(() => protocol({ toUniverse: t.string, toWorld: 'string' })).toThrow(/expects toWorld to be an io-ts codec/)
    expect(() => protocol({ toUniverse: t.string, toWorlds: t.string })).toThrow(/was given 'toWorlds'/)
  })
})

test('each event reaches its own clause, and pad keys go to onPad alone', () => {
  const names = ['onTick', 'onKey', 'onPad', 'onRelease', 'onMouse', 'onConnect', 'onReceive', 'onDisconnect']
  const world = bigBang([], {
    toDraw,
    ...Object.fromEntries(names.map((name) => [name, (log, ...args) => [...log, [name, ...args].join(' ')]])),
  })
  const { moment } = after(
    world,
    TICK,
    { type: 'key', key: 'W' },
    { type: 'key', key: 'w' },
    { type: 'release', key: 'w' },
    { type: 'mouse', x: 1, y: 2, kind: 'drag' },
    { type: 'connect', me: iworld1 },
    { type: 'receive', message: 'hi' },
    { type: 'disconnect', reason: 'bye' },
    TICK,
  )
  expect(moment.state).toEqual([
    'onTick',
    'onKey W',
    'onPad w',
    'onRelease w',
    'onMouse 1 2 drag',
    'onConnect iworld1#1',
    'onReceive hi',
    'onDisconnect bye',
  ])
  expect(moment.status).toBe('dropped')
})

test('a state that looks like a package is a state, and null is a message', () => {
  expect(after(bigBang(0, { toDraw, onTick: () => ({ state: 1, message: 2 }) }), TICK)).not.toHaveProperty('message')
  expect(after(bigBang(0, { toDraw, onTick: () => makePackage(1, null) }), TICK)).toMatchObject({
    moment: { state: 1 },
    message: null,
  })
})

describe('stopping', () => {
  test.each([
    ['stopWhen', { onTick: (n) => n + 1, stopWhen: (n) => n === 2 }, 2],
    ['stopWhen, at once', { onTick: (n) => n + 1, stopWhen: () => true }, 0],
    ['stopWith', { onTick: (n) => stopWith(n + 7) }, 7],
    ['tickLimit', { onTick: (n) => n + 1, tickLimit: 3 }, 3],
  ])('by %s', (_, clauses, state) => {
    expect(after(bigBang(0, { toDraw, ...clauses }), TICK, TICK, TICK, TICK, TICK).moment).toMatchObject({
      state,
      status: 'stopped',
    })
  })

  test('a last package is still sent', () => {
    expect(after(bigBang(0, { toDraw, onTick: () => makePackage(stopWith(1), 'bye') }), TICK)).toMatchObject({
      moment: { state: 1, status: 'stopped' },
      message: 'bye',
    })
  })

  test('a stopped world shows lastPicture, and a dropped one keeps its picture', () => {
    const last = square(5, 'solid', 'blue')
    const world = bigBang(0, { toDraw, onTick: stopWith, lastPicture: () => last })
    expect(drawWorld(world, after(world, TICK).moment).right).toBe(last)
    expect(drawWorld(world, after(world, { type: 'disconnect', reason: '' }).moment).right).toEqual(toDraw())
  })
})

describe('a fault names the handler and shows the call', () => {
  const faultOf = (onTick, more = {}) => after(bigBang({ x: 40 }, { toDraw, onTick, ...more }), TICK).message

  test('producing nothing', () => {
    expect(faultOf(function moveBall() {})).toBe(
      'onTick: expects moveBall to produce the next state, but it produced nothing (undefined).\nThe call was moveBall({ x: 40 }).',
    )
  })

  test.each([
    [(ball) => ball.y.z, {}, /^onTick: the function threw an error: Cannot read/],
    [(ball) => ball.x++, {}, /tried to change a state or a message/],
    [() => Promise.reject(new Error('late')), {}, /but it produced a Promise/],
    [(ball) => makeBundle(ball), {}, /a state or a package, but it produced makeBundle/],
    [() => ({ x: -1 }), { checkWith: (ball) => ball.x > 0 }, /produced \{ x: -1 \}, which fails checkWith/],
    [() => ({ x: 'far' }), { checkWith: t.type({ x: t.number }) }, /At state\.x, expected a number, but found 'far'/],
    [
      () => ({ x: 0 }),
      { stopWhen: (ball) => (ball.x > 0 ? false : 'yes') },
      /^stopWhen: expects the function to produce true or false, but it produced 'yes'/,
    ],
    [(ball) => makePackage(ball, { y: 0 / 0 }), {}, /cannot be sent: \{ y: NaN \}\nAt message\.y/],
  ])('%#', (onTick, more, expected) => expect(faultOf(onTick, more)).toMatch(expected))

  test('toDraw must produce an image', () => {
    const world = bigBang(0, { toDraw: () => 'ball' })
    expect(drawWorld(world, after(world).moment).left.message).toMatch(
      /^toDraw: expects the function to produce an image, but it produced 'ball'/,
    )
  })

  test('onDisconnect cannot send', () => {
    const world = bigBang(0, { toDraw, onDisconnect: (n) => makePackage(n, 1) })
    expect(after(world, { type: 'disconnect', reason: '' }).message).toMatch(/nobody is left to send to/)
  })
})

test("with a protocol, a wrong message out is the world's fault and a wrong one in is the sender's", () => {
  const world = protocol({ toUniverse: t.string, toWorld: t.number }).bigBang(0, {
    toDraw,
    onTick: (n) => makePackage(n, n),
    onReceive: (_, n) => n,
  })
  expect(after(world, TICK)).toMatchObject({
    blame: 'program',
    message: expect.stringContaining('to be a string, but found 0'),
  })
  expect(after(world, { type: 'receive', message: 'one' })).toMatchObject({ blame: 'sender' })
})

test('Math.random replays', () => {
  const world = bigBang([], { toDraw, onTick: (drawn) => [...drawn, Math.random()] })
  const [first, second] = after(world, TICK, TICK).moment.state
  expect(first).not.toBe(second)
  expect(after(world, TICK, TICK).moment.state).toEqual([first, second])
})
