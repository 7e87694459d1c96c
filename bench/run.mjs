// `npm run bench` measures the network goals, and `npm run bench -- NAME` runs the benchmark in bench/NAME.
import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, statSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))
const changedAt = (path) => statSync(here(path), { throwIfNoEntry: false })?.mtimeMs ?? 0

const names = readdirSync(here('.')).filter((name) => existsSync(here(`${name}/run.mjs`)))
const typed = process.argv.slice(2)
const [name, ...flags] = typed.length === 0 || typed[0].startsWith('-') ? ['network', ...typed] : typed
if (!names.includes(name)) {
  console.error(`There is no benchmark named ${JSON.stringify(name)}: there are ${names.join(', ')}.`)
  process.exit(1)
}

const needsPeers = ['network', 'recovery', 'costs'].includes(name) && !flags.includes('--help')
if (needsPeers && changedAt('network/node_modules/.package-lock.json') < changedAt('network/package-lock.json')) {
  console.log('Installing the peers into bench/network. This happens once.')
  const install = 'npm ci --no-audit --no-fund --loglevel=error'
  if (spawnSync(install, { cwd: here('network'), stdio: 'inherit', shell: true }).status !== 0) process.exit(1)
}

process.exit(spawnSync(process.execPath, [here(`${name}/run.mjs`), ...flags], { stdio: 'inherit' }).status ?? 1)
