import { expect, test } from 'vitest'
import { Share, Scheduler } from './scheduler.js'

test('a game with many slow jobs waiting holds another up for one of them', async () => {
  let now = 1
  const scheduler = new Scheduler(undefined, () => now)
  const [greedy, modest] = [new Share(), new Share()]
  const order = []
  const job = (name, milliseconds) => () => {
    order.push(name)
    now += milliseconds
  }
  for (let count = 0; count < 3; count++) scheduler.add(greedy, job('greedy', 250))
  for (let count = 0; count < 3; count++) scheduler.add(modest, job('modest', 1))
  await expect.poll(() => order).toEqual(['greedy', 'modest', 'modest', 'modest', 'greedy', 'greedy'])
})

test('a game that must wait lets others pass, and then has its turn', async () => {
  let now = 1
  const scheduler = new Scheduler(undefined, () => now)
  const [flooding, other] = [Object.assign(new Share(), { notBefore: 5 }), new Share()]
  const order = []
  scheduler.add(flooding, () => order.push('flooding'))
  scheduler.add(other, () => order.push('other'))
  await expect.poll(() => order).toEqual(['other'])
  now = 5
  await expect.poll(() => order).toEqual(['other', 'flooding'])
})

test('a game goes on at once after three overruns, rests after a fourth, and is forgiven in time', () => {
  const share = new Share()
  const waitAfter = (now) => (share.overran(250, now), Math.max(0, share.notBefore - now))
  expect([0, 250, 500, 750, 5250].map(waitAfter)).toEqual([0, 0, 0, 4250, 4750])
  expect([60_000, 60_250, 60_500].map(waitAfter)).toEqual([0, 0, 0])
})
