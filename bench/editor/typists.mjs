// Students at the editor, who type five keys a second without a pause.
import { readFileSync } from 'node:fs'
import { setTimeout as sleep } from 'node:timers/promises'
import * as Y from 'yjs'
import { newIdentity, newListing, workClient } from '../programs.mjs'

const STARTER = readFileSync(new URL('../../classroom/starters/world/world.ts', import.meta.url), 'utf8')

/** As the editor does, each sends what has gathered in this many milliseconds. */
export const BATCH_MS = 400

/** Does `work` again and again for so many seconds, and gives how long it took each time. */
export async function timed(work, seconds, gap) {
  const times = []
  for (const end = performance.now() + seconds * 1000; performance.now() < end;) {
    const began = performance.now()
    await work()
    times.push(performance.now() - began)
    await sleep(Math.max(0, gap - times.at(-1)))
  }
  return times
}

/** Opens a new student's project, and gives the function that types in it and saves. */
export async function seatTypist(url) {
  const [client, identity] = [workClient(url), newIdentity()]
  await client.call('enter', identity)
  const { save } = await client.open(newListing(identity))
  await save((files) => files.set('world.ts', new Y.Text(STARTER)))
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

/** Gives how long each save took. */
export async function typeTogether(typists, seconds) {
  const typeOn = (type) => sleep(Math.random() * BATCH_MS).then(() => timed(type, seconds, BATCH_MS))
  return (await Promise.all(typists.map(typeOn))).flat()
}
