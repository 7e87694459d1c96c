// A class types without a pause, five keys a second each, while one player of a game times their moves.
import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import * as Y from 'yjs'
import { talker } from '../isolation/bad-games.mjs'
import { newIdentity, newListing, workClient } from '../programs.mjs'
import { statOf } from './process-stat.mjs'

/** As the editor does, each sends what has gathered in this many milliseconds. */
const BATCH_MS = 400

/** Does `work` again and again for so many seconds, and gives how long it took each time. */
async function timed(work, seconds, gap) {
  const times = []
  for (const end = performance.now() + seconds * 1000; performance.now() < end;) {
    const began = performance.now()
    await work()
    times.push(performance.now() - began)
    await sleep(Math.max(0, gap - times.at(-1)))
  }
  return times
}

function spread(times) {
  const sorted = times.toSorted((one, other) => one - other)
  return { median: sorted[Math.floor(sorted.length / 2)], p99: sorted[Math.floor(sorted.length * 0.99)] }
}

export async function typing(url, pid, students, seconds) {
  const starter = readFileSync(new URL('../../classroom/starters/world/world.ts', import.meta.url), 'utf8')
  async function seat() {
    const [client, identity] = [workClient(url), newIdentity()]
    await client.call('enter', identity)
    const { save } = await client.open(newListing(identity))
    await save((files) => files.set('world.ts', new Y.Text(starter)))
    let cursor = 0
    return () =>
      save((files) => {
        const text = files.get('world.ts')
        if (Math.random() < 0.1) cursor = Math.floor(Math.random() * text.length)
        text.insert(cursor, 'ab')
        if (Math.random() < 0.2) text.delete(cursor, 1)
        else cursor += 2
      })
  }
  let answered = () => {}
  const player = talker(`${url}/good`, {}, () => answered())
  const move = () => new Promise((resolve) => ((answered = resolve), player.say('hello')))
  const typists = await Promise.all(Array.from({ length: students }, seat))
  await move()
  const quiet = await timed(move, 10, 10)

  const [began, spent] = [performance.now(), statOf(pid).seconds]
  const [busy, ...saves] = await Promise.all([
    timed(move, seconds, 10),
    ...typists.map((type) => sleep(Math.random() * BATCH_MS).then(() => timed(type, seconds, BATCH_MS))),
  ])
  const core = (statOf(pid).seconds - spent) / ((performance.now() - began) / 1000)
  return { core, saves: spread(saves.flat()), quiet: spread(quiet), busy: spread(busy) }
}
