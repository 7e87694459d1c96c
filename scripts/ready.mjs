// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` work on a fresh clone.
import { spawnSync } from 'node:child_process'
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

process.chdir(fileURLToPath(new URL('..', import.meta.url)))

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0

function runOrExit(command) {
  const { status } = spawnSync(command, { stdio: 'inherit', shell: true })
  if (status !== 0) process.exit(status ?? 1)
}

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  console.log('Installing packages. This happens once.')
  // Install scripts only compile the optional canvas, which can take minutes and which playing does not need.
  const scripts = process.argv.includes('--quick') ? '--ignore-scripts' : ''
  runOrExit(`npm ci --include=dev --no-audit --no-fund ${scripts}`)
}

const sources = ['core', 'world', 'universe', 'testing', 'compile', 'editor', 'classroom']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
  .filter((file) => /\.tsx?$/.test(file) && !file.endsWith('.test.ts'))

if (['index.ts', 'package-lock.json', ...sources].some((file) => changedAt(file) > changedAt('dist/.built'))) {
  runOrExit('npm run --silent build')
}
