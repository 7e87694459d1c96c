// A class types while one player of a game times their moves.
import { talker } from '../isolation/bad-games.mjs'
import { statOf } from './process-stat.mjs'
import { seatTypist, timed, typeTogether } from './typists.mjs'

function spread(times) {
  const sorted = times.toSorted((one, other) => one - other)
  return { median: sorted[Math.floor(sorted.length / 2)], p99: sorted[Math.floor(sorted.length * 0.99)] }
}

export async function typing(url, pid, students, seconds) {
  let answered = () => {}
  const player = talker(`${url}/good`, {}, () => answered())
  const move = () => new Promise((resolve) => ((answered = resolve), player.say('hello')))
  const typists = await Promise.all(Array.from({ length: students }, () => seatTypist(url)))
  await move()
  const quiet = await timed(move, 10, 10)

  const [began, spent] = [performance.now(), statOf(pid).seconds]
  const [busy, saves] = await Promise.all([timed(move, seconds, 10), typeTogether(typists, seconds)])
  const core = (statOf(pid).seconds - spent) / ((performance.now() - began) / 1000)
  return { core, saves: spread(saves), quiet: spread(quiet), busy: spread(busy) }
}
