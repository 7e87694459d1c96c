// The goals, and whether a run met each.
import { fellBehind, medianIn } from './results.mjs'
import { figure } from './statistics.mjs'

/** Each goal that the run measured, as `{ about, goal, measured, isMet }`. */
export function judge(results) {
  const of = (workload, name, server = 'teachpack') => medianIn(results, workload, server, name)
  const row = (about, goal, value, unit, isMet) =>
    Number.isNaN(value) ? [] : [{ about, goal, measured: `${figure(value)}${unit}`, isMet }]
  const atMost = (about, value, most, unit) => row(about, `at most ${most}${unit}`, value, unit, value <= most)
  const atLeast = (about, value, least, unit) => row(about, `at least ${least}${unit}`, value, unit, value >= least)
  const within = (about, workload, name, peer, most) =>
    atMost(about, of(workload, name) / of(workload, name, peer), most, '×')
  const ahead = (about, workload, name, peer, least) =>
    atLeast(about, of(workload, name, peer) / of(workload, name), least, '×')

  const p99 = of('hall', 'p99')
  const isBehind = fellBehind(results, 'teachpack')
  const restart = (name) => (of('recovery', 'events') >= 1e6 ? of('recovery', name) : NaN)
  return [
    within("tables: CPU, as a multiple of socket.io's", 'tables', 'cpu', 'socket-io', 1),
    ahead("tables: CPU, times less than boardgame.io's", 'tables', 'cpu', 'boardgame-io', 5),
    ahead("hall: CPU, times less than socket.io's", 'hall', 'cpu', 'socket-io', 4),
    ahead("hall: CPU, times less than Colyseus's", 'hall', 'cpu', 'colyseus', 3),
    within("hall: CPU, as a multiple of batched ws's", 'hall', 'cpu', 'ws', 1.5),
    row('hall: p99', 'at most 50 ms, keeping up', p99, isBehind ? ' ms, behind' : ' ms', p99 <= 50 && !isBehind),
    ahead('burst: times faster than socket.io', 'burst', 'ms', 'socket-io', 8),
    ahead('burst: times faster than Colyseus', 'burst', 'ms', 'colyseus', 8),
    ahead("burst: CPU, times less than socket.io's", 'burst', 'cpu', 'socket-io', 4),
    ahead("burst: CPU, times less than Colyseus's", 'burst', 'cpu', 'colyseus', 4),
    ...Object.entries({ arena: 1.5, 'arena-300': 1.5, 'arena-all': 1, 'arena-fractions': 1 }).flatMap(
      ([arena, most]) => [
        within(`${arena}: bytes, as a multiple of Colyseus's`, arena, 'bytes', 'colyseus', most),
        within(`${arena}: CPU, as a multiple of Colyseus's`, arena, 'tickCpu', 'colyseus', 1.25),
      ],
    ),
    within("quiet room: round trip, as a multiple of socket.io's", 'quiet', 'roundTrip', 'socket-io', 1.2),
    within("joining: time for 300, as a multiple of socket.io's", 'joining', 'ms', 'socket-io', 1.5),
    atMost('growth: heap for each of 10,000 connections', of('growth', 'heapEach'), 50, ' kB'),
    atMost('growth: RSS for each of 10,000 connections', of('growth', 'rssEach'), 50, ' kB'),
    atMost('growth: CPU, as a multiple of that for 1,000', of('growth', 'cpu') / of('growth-tenth', 'cpu'), 1.5, '×'),
    atMost('recovery: a restart with a million events', restart('seconds'), 10, ' s'),
    atMost('recovery: the same with no checkpoint, replaying them all', restart('wholeSeconds'), 10, ' s'),
    atMost("student's loop: from save to picture", of('reload', 'ms'), 300, ' ms'),
    atMost("student's loop: War's script, gzipped", of('reload', 'warKilobytes'), 100, ' kB'),
  ].flat()
}
