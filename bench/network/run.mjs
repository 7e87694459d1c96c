// Measures teachpack beside its peers, and judges each goal. Exits with 1 if a trial fails; a missed goal is reported.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { availableParallelism, cpus } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { chart } from './chart.mjs'
import { figuresText, namesFlag, numberFlag, refuse } from './command.mjs'
import { here } from './processes.mjs'
import { hottest } from './profile.mjs'
import { report } from './report.mjs'
import { SERVERS } from './servers.mjs'
import { runInTurns } from './turns.mjs'
import { WORKLOADS } from './workloads.mjs'

/** Benchmarks of teachpack alone, each a program in the folder of its name. */
const PROGRAMS = ['recovery', 'reload']
const ALL_WORKLOADS = [...Object.keys(WORKLOADS), ...PROGRAMS]

const HELP = `npm run bench -- [flags]     measures teachpack beside its peers
npm run bench -- NAME        runs the benchmark in bench/NAME

  --workloads a,b   ${ALL_WORKLOADS.join(', ')}
  --servers a,b     ${Object.keys(SERVERS).join(', ')}
  --earlier FOLDER  a built checkout of an earlier teachpack, to take turns with this one as the server 'earlier'
  --rounds N        how many times each is measured (3)
  --seconds N       the length of a measurement (3)
  --warm-up N       the seconds of load before it (3)
  --profile         write a CPU profile of teachpack, and print its hottest functions; this slows it down
  --out FOLDER      where results.json, results.md, results.svg and profiles go (.teachpack/bench)
  --chart           write the chart to docs/diagrams/performance.svg too
  --from FILE       measure nothing, and report on an earlier results.json`

function readFlags() {
  const text = (value) => ({ type: 'string', default: value })
  const onOff = { type: 'boolean' }
  const choices = {
    workloads: text(),
    servers: text(),
    earlier: text(),
    rounds: text('3'),
    seconds: text('3'),
    'warm-up': text('3'),
  }
  const outputs = { profile: onOff, out: text(here('../../.teachpack/bench')), chart: onOff, from: text(), help: onOff }
  try {
    return parseArgs({ options: { ...choices, ...outputs } }).values
  } catch (error) {
    return refuse(`${error.message}\n\n${HELP}`)
  }
}

/** The trials, in groups that take turns. Each round has every workload, and begins each with a different server. */
function* plan(workloads, servers, rounds) {
  for (let round = 1; round <= rounds; round++) {
    const groups = new Map()
    for (const workload of workloads.filter((name) => name in WORKLOADS)) {
      const { servers: suited, floods, beside = workload } = WORKLOADS[workload]
      const suits = (name) => suited.includes(SERVERS[name].client ?? name)
      const due = servers.filter((name) => suits(name) && !(floods && SERVERS[name].isSlow && round > 1))
      const trials = due.map((_, at) => ({ workload, server: due[(at + round - 1) % due.length], round }))
      groups.set(beside, [...(groups.get(beside) ?? []), ...trials])
    }
    yield* groups.values()
  }
  if (!servers.includes('teachpack')) return
  for (const workload of workloads) if (PROGRAMS.includes(workload)) yield [{ workload, server: 'teachpack', round: 1 }]
}

async function measure(flags) {
  const rounds = numberFlag(flags, 'rounds', { whole: true })
  const seconds = numberFlag(flags, 'seconds')
  const warmUp = numberFlag(flags, 'warm-up')
  const workloads = namesFlag(flags, 'workloads', ALL_WORKLOADS)
  const versions = {}
  if (flags.earlier !== undefined) process.env.TEACHPACK_EARLIER = resolve(flags.earlier)
  const known = Object.keys(SERVERS).filter((name) => name !== 'earlier' || flags.earlier !== undefined)
  for (const name of namesFlag(flags, 'servers', known)) {
    const version = SERVERS[name].version()
    if (version === undefined) console.error(`${SERVERS[name].title} cannot be run here, so its goals are not judged.`)
    else versions[name] = version
  }

  const profileOf = ({ workload, server }) =>
    flags.profile && server === 'teachpack' && workload in WORKLOADS
      ? join(flags.out, `${workload}.cpuprofile`)
      : undefined
  const programOf = (trial) =>
    PROGRAMS.includes(trial.workload)
      ? { program: `../${trial.workload}/run.mjs` }
      : { program: 'trial.mjs', args: [JSON.stringify({ ...trial, seconds, warmUp, profile: profileOf(trial) })] }

  const trials = []
  for (const group of plan(workloads, Object.keys(versions), rounds)) {
    const patience = group.some(({ workload }) => PROGRAMS.includes(workload)) ? 600 : 180 + seconds + warmUp
    const outcomes = await runInTurns(group.map(programOf), patience)
    for (const [at, trial] of group.entries()) {
      const { figures, failure } = outcomes[at]
      const profile = profileOf(trial)
      trials.push({ ...trial, figures, failure })
      console.error(`${trial.round} ${trial.workload} ${trial.server}: ${failure ?? figuresText(figures)}`)
      if (profile !== undefined && failure === undefined) console.error(`\n${profile}\n${hottest(profile)}\n`)
    }
  }
  if (trials.length === 0) refuse('None of those workloads runs on those servers.')

  const machine = `${cpus()[0].model}, ${availableParallelism()} cores, ${process.platform}, Node ${process.versions.node}`
  return {
    version: 1,
    date: new Date().toISOString(),
    machine,
    settings: { rounds, seconds, warmUp, profiled: flags.profile },
    versions,
    trials,
  }
}

function save(path, content) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, content)
}

const flags = readFlags()
if (flags.help) console.log(HELP)
else {
  mkdirSync(flags.out, { recursive: true })
  const results = flags.from === undefined ? await measure(flags) : JSON.parse(readFileSync(flags.from, 'utf8'))
  save(join(flags.out, 'results.json'), `${JSON.stringify(results, null, 2)}\n`)
  save(join(flags.out, 'results.md'), report(results))
  save(join(flags.out, 'results.svg'), chart(results))
  if (flags.chart) save(here('../../docs/diagrams/performance.svg'), chart(results))
  console.log(`\n${report(results)}\nThe results are in ${flags.out}.`)
  if (results.trials.some(({ failure }) => failure !== undefined)) process.exitCode = 1
}
