// Compiles the library and the command line into dist/.
import { spawnSync } from 'node:child_process'
import { chmodSync, copyFileSync, rmSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'

process.chdir(fileURLToPath(new URL('..', import.meta.url)))
rmSync('dist', { recursive: true, force: true })

const compiler = ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.build.json']
const { status } = spawnSync(process.execPath, compiler, { stdio: 'inherit' })
if (status !== 0) process.exit(status ?? 1)

// The autograder needs it, and npm leaves it out of a package under its own name.
copyFileSync('package-lock.json', 'dist/lockfile.json')
chmodSync('dist/classroom/bin.js', 0o755)
writeFileSync('dist/.built', '')
