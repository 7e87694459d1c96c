import { expect, test } from 'vitest'
import { Review } from './review.js'
import { Teller } from './teller.js'

const TEXT = `function tick(s) {
  const speed = fast
  return { x: s.x + fast }
}
function draw(s) {
  return circle(s.x)
}
const press = (s) => s.jump()
export default bigBang({ x: 1 }, { onTick: tick, toDraw: draw, onKey: press })`

const at = (line, column) => ({ file: 'world.ts', line, column })
const unknown = (line, column) => ({ kind: 'type', message: 'Nothing here is named fast.', place: at(line, column) })
const fault = (message, place) => ({ kind: 'clause', message: `${message}\nThe call was f(1).`, place })

/** Gives what was printed and what is listed, when a failure comes before the type errors or after them. */
async function tell(failure, order) {
  const review = new Review([{ file: 'world.ts', text: TEXT }])
  const seen = { printed: [], listed: [] }
  let check
  const typeErrors = new Promise((resolve) => (check = () => resolve([unknown(2, 17), unknown(3, 21)])))
  const teller = new Teller(() => review, typeErrors, {
    print: ({ message }) => seen.printed.push(message),
    list: (problems) => (seen.listed = problems),
  })
  const early = order === 'before' ? teller.tell(failure) : undefined
  check()
  await typeErrors
  await (early ?? teller.tell(failure))
  return seen
}

const ONCE = 'Nothing here is named fast.\nThe same goes for line 3.'

test.each(['before', 'after'])('a failure that comes %s the type errors', async (order) => {
  expect(await tell(fault('onTick: tick threw an error: fast is not defined', at(3, 21)), order)).toMatchObject({
    printed: [expect.stringContaining(ONCE)],
    listed: [{ message: `${ONCE}\nThe call was f(1).` }],
  })
  expect(await tell(fault('toDraw: draw threw an error: circle: was given NaN.', at(6, 10)), order)).toMatchObject({
    printed: [ONCE],
    listed: [{ message: ONCE, also: { message: expect.stringMatching(/^That may be why[^]*NaN/), place: at(6, 10) } }],
  })

  const unrelated = await tell(fault('onKey: press did not finish in 5 seconds.', at(8, 22)), order)
  expect([unrelated.printed.length, unrelated.listed.length]).toEqual([2, 2])
})

test('a parameter with no type is not the cause of a failure beside it', () => {
  const review = new Review([{ file: 'world.ts', text: TEXT }])
  review.addTypeErrors([{ kind: 'type', message: "Parameter 's' implicitly has an 'any' type.", place: at(8, 16) }])
  expect(review.causeOf(fault('onKey: press threw an error: s.jump is not a function', at(8, 24)))).toBeUndefined()
})
