// Those who share the server with the class: somebody who sets off the bad games, and a careless player.
import { setTimeout as sleep } from 'node:timers/promises'
import { BAD_GAMES, setOff, talker } from '../isolation/bad-games.mjs'

/** The bad games take turns, in a few rooms each, so that some of those come to be paused. */
export async function setOffBadGame(url, count) {
  const pest = setOff(url, BAD_GAMES[count % BAD_GAMES.length], `room ${count % 2}`)
  await sleep(4000)
  await pest.close()
}

/** Opens a room of the class's game and leaves it. On the way it sends what the protocol refuses, under a bad name. */
export async function beCareless(url, count) {
  const name = ['Careless', '\u3164\u2800', 'x'.repeat(1000)][count % 3]
  const player = talker(`${url}/relay`, { name, room: `mine ${count}` })
  player.say({ count: 'x'.repeat(100_000) })
  await sleep(500)
  await player.close()
}

/** Whether a newcomer can still open a room and play in it. */
export function canOpenRoom(url) {
  return new Promise((resolve) => {
    const player = talker(`${url}/relay`, { name: 'Latecomer', room: 'at last' }, () => resolve(true))
    player.done.finally(() => resolve(false)).catch(() => {})
  })
}
