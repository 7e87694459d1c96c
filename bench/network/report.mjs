// A run's results as Markdown.
import { judge } from './goals.mjs'
import { fellBehind, roundsOf, trialsOf, wasCutShort, wasLoadBound } from './results.mjs'
import { SERVERS } from './servers.mjs'
import { figure, median } from './statistics.mjs'

const CPU = { cpu: 'CPU per delivery (µs)' }
const P99 = { p99: 'p99 (ms)' }
const MEMORY = { heap: 'heap (MB)', rss: 'RSS (MB)' }
const BUSY = { serverBusy: 'server busy (%)', loadBusy: 'load busy (%)' }
const ARENA = { bytes: 'bytes a world and tick', tickCpu: 'CPU a tick (ms)', ...BUSY }
const GROWTH = { ...CPU, heapEach: 'heap each (kB)', rssEach: 'RSS each (kB)', ...P99, ...BUSY }

/** Each workload's heading, and its columns. The first column is the one that is given a range and a ratio. */
const SECTIONS = {
  tables: ['Tables', { ...CPU, perSecond: 'deliveries a second', ...P99, ...MEMORY, ...BUSY }],
  hall: ['Hall', { ...CPU, ...P99, ...MEMORY, ...BUSY }],
  burst: ['Burst', { ms: 'time (ms)', firstMs: 'first, cold (ms)', ...CPU, ...MEMORY, ...BUSY }],
  arena: ['Arena of 100, a tenth moving', ARENA],
  'arena-300': ['Arena of 300, a tenth moving', ARENA],
  'arena-all': ['Arena of 100, all moving', ARENA],
  'arena-fractions': ['The same, with places that are not whole numbers', ARENA],
  quiet: ['A quiet room', { roundTrip: 'round trip (ms)', ...P99 }],
  joining: ['300 joining at once', { ms: 'time (ms)', ...BUSY }],
  'growth-tenth': ['1,000 connections in 250 rooms', GROWTH],
  growth: ['10,000 connections in 2,500 rooms', GROWTH],
  recovery: [
    'Recovery',
    {
      seconds: 'restart (s)',
      wholeSeconds: 'with no checkpoint (s)',
      events: 'events',
      journalMegabytes: 'journal (MB)',
      rss: 'RSS (MB)',
    },
  ],
  reload: [
    "The student's loop",
    { ms: 'save to picture (ms)', slowest: 'slowest (ms)', firstSave: 'first (ms)', warKilobytes: "War's script (kB)" },
  ],
}

/** A table with its columns lined up, so that it also reads well in a terminal. */
function table(rows) {
  const widths = rows[0].map((_, column) => Math.max(3, ...rows.map((row) => row[column].length)))
  const line = (cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`
  return [rows[0], widths.map((width) => '-'.repeat(width)), ...rows.slice(1)].map(line).join('\n')
}

/** What a reader must know about one server's figures. */
export function caveat(results, workload, server) {
  if (trialsOf(results, workload, server).some(({ failure }) => failure !== undefined)) return 'failed'
  if (wasCutShort(results, workload, server)) return workload === 'hall' ? 'cannot keep up' : 'extrapolated'
  return workload === 'hall' && fellBehind(results, server) ? 'falls behind' : ''
}

function section(results, workload, [heading, columns]) {
  const servers = Object.keys(SERVERS).filter((server) => trialsOf(results, workload, server).length > 0)
  if (servers.length === 0) return []
  const [main, ...others] = Object.keys(columns)
  const rounds = (server, name) => roundsOf(results, workload, server, name)
  const cell = (number) => (Number.isFinite(number) ? figure(number) : '')
  const range = (all) => (all.length < 2 ? '' : `${figure(Math.min(...all))} to ${figure(Math.max(...all))}`)

  const rows = servers.map((server) => [
    SERVERS[server].title,
    cell(median(rounds(server, main))),
    range(rounds(server, main)),
    servers.length > 1 ? cell(median(rounds(server, main)) / median(rounds('teachpack', main))) : '',
    ...others.map((name) => cell(median(rounds(server, name)))),
    caveat(results, workload, server) || (wasLoadBound(results, workload, server) ? 'limited by the load' : ''),
  ])
  const titles = ['server', columns[main], 'range', '× teachpack', ...others.map((name) => columns[name]), 'note']
  const isUsed = (_, column) => rows.some((row) => row[column] !== '')
  return [`### ${heading}`, table([titles, ...rows].map((row) => row.filter(isUsed)))]
}

export function report(results) {
  const { date, machine, settings, versions, trials } = results
  const goals = judge(results).map(({ about, goal, measured, isMet }) => [
    about,
    goal,
    measured,
    isMet ? 'met' : 'missed',
  ])
  const peers = Object.entries(versions).map(([server, version]) => `${SERVERS[server].title} ${version}`)
  const failures = trials.filter(({ failure }) => failure !== undefined)
  const blocks = [
    `Measured on ${date.slice(0, 10)}: ${machine}; ${peers.join(', ')}. ` +
      `Medians of ${settings.rounds} × ${settings.seconds} s, each after ${settings.warmUp} s of warm-up.`,
    ...(settings.profiled ? ['teachpack was being profiled, so it is slower here than it really is.'] : []),
    ...(goals.length > 0 ? ['### Goals', table([['what', 'goal', 'measured', 'verdict'], ...goals])] : []),
    ...Object.entries(SECTIONS).flatMap(([workload, layout]) => section(results, workload, layout)),
    ...failures.map(
      ({ workload, server, round, failure }) => `Failed: ${workload}, ${server}, round ${round}. ${failure}`,
    ),
  ]
  return `${blocks.join('\n\n')}\n`
}
