// How fast the explorer is, and how much memory it takes. Build first. Each case runs in a process of its own.
//
//     node bench/explore/run.mjs [--quick]
//
// Exits with 1 if the card game makes under 150,000 transitions a second, or its million states take over 1 GB.
import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { explore } from 'teachpack/testing'
import { CASES } from './games.mjs'

const [flag, name, states] = process.argv.slice(2)

if (flag === '--case') {
  const { universe, worlds, options } = CASES[name].make()
  const start = performance.now()
  const report = explore(universe, worlds, { ...options, maxStates: Number(states), maxSeconds: 600, randomRuns: 0 })
  const seconds = (performance.now() - start) / 1000
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage()
  const cpuSeconds = (userCPUTime + systemCPUTime) / 1e6
  console.log(JSON.stringify({ ...report, trace: undefined, seconds, cpuSeconds, megabytes: (maxRSS * 1024) / 1e6 }))
} else {
  const limit = flag === '--quick' ? 100_000 : 1_000_000
  const rows = Object.entries(CASES).map(([key, { about, hasTargets }]) => {
    const printed = execFileSync(process.execPath, [fileURLToPath(import.meta.url), '--case', key, String(limit)])
    const { states, transitions, seconds, cpuSeconds, megabytes, summary } = JSON.parse(printed)
    if (states !== limit) throw new Error(`${about} ended early.\n${summary}`)
    if (hasTargets && (megabytes > 1000 || transitions / seconds < 150_000)) process.exitCode = 1
    const figures = {
      states,
      transitions,
      'a second': Math.round(transitions / seconds),
      'a CPU second': Math.round(transitions / cpuSeconds),
      'peak MB': Math.round(megabytes),
    }
    return [about, figures]
  })
  console.table(Object.fromEntries(rows))
  console.log('A transition is a move to a different state. Both always and finished are checked in every state.')
}
