// Measures teachpack beside its peers, and judges each goal. `npm run bench -- --help` lists the flags.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { here } from './processes.mjs'
import { hottest } from './profile.mjs'
import { SERVERS } from './servers.mjs'
import { figure } from './statistics.mjs'
import { WORKLOADS } from './workloads.mjs'

const text = (value) => ({ type: 'string', default: value })
const { values: flags } = parseArgs({
  options: {
    workloads: text('tables,hall,burst'),
    servers: text('teachpack,socket-io,ws'),
    rounds: text('3'),
    seconds: text('3'),
    'warm-up': text('1.5'),
    profile: { type: 'boolean' },
  },
})
const out = resolve('.teachpack/bench')
mkdirSync(out, { recursive: true })
for (const workload of flags.workloads.split(','))
  for (let round = 0; round < flags.rounds; round++)
    for (const server of flags.servers.split(',').filter((name) => name in SERVERS && workload in WORKLOADS)) {
      const profile = flags.profile && server === 'teachpack' ? join(out, `${workload}.cpuprofile`) : undefined
      const child = fork(here('trial.mjs'), [
        JSON.stringify({ workload, server, profile, seconds: Number(flags.seconds), warmUp: Number(flags['warm-up']) }),
      ])
      child.on('message', (figures) =>
        console.log(
          workload,
          server,
          Object.entries(figures)
            .map(([name, value]) => `${name} ${figure(value)}`)
            .join(', '),
        ),
      )
      await once(child, 'close')
      if (profile) console.log(hottest(profile))
    }
