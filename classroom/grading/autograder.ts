// The zip file that Gradescope builds an autograder from. It carries this copy of teachpack, its lockfile and the checks.
import { readFileSync } from 'node:fs'
import { type Zippable, zipSync } from 'fflate'
import { inPackage } from '../../compile/node/installation.js'
import type { Lesson } from './lessons.js'
import { below, type File, filesIn, fileWith } from './files.js'
import type { Limits } from './sandbox/job.js'

const NODE_VERSION = '22'

/** Gradescope runs this once, as root on Ubuntu, with the zip unpacked in /autograder/source. */
const SETUP = `#!/usr/bin/env bash
set -euo pipefail

if ! node -e 'const [a, b] = process.versions.node.split(".").map(Number); process.exit(a > 20 || (a == 20 && b >= 19) ? 0 : 1)' 2>/dev/null; then
  export DEBIAN_FRONTEND=noninteractive
  apt-get update
  apt-get install -y ca-certificates curl
  curl -fsSL https://deb.nodesource.com/setup_${NODE_VERSION}.x | bash -
  apt-get install -y nodejs
fi

cd "\${AUTOGRADER:-/autograder}/source/teachpack"
npm ci --ignore-scripts --no-audit --no-fund
node dist/classroom/bin.js --version
`

/** Gradescope runs this for each submission. Naming every lesson makes one that was not handed in count as zero. */
function runAutograder(lessons: readonly Lesson[], { seconds, megabytes }: Partial<Limits>): string {
  const flags = [
    `--lesson ${[...new Set(lessons.map(({ number }) => number))].join(',')}`,
    ...(seconds === undefined ? [] : [`--seconds ${seconds}`]),
    ...(megabytes === undefined ? [] : [`--megabytes ${megabytes}`]),
  ]
  return `#!/usr/bin/env bash
set -euo pipefail

cd "\${AUTOGRADER:-/autograder}"
node source/teachpack/dist/classroom/bin.js grade submission --course source/course ${flags.join(' ')} --jobs 1 \\
  --gradescope results/results.json
`
}

type Fields = Readonly<Record<string, unknown>>

const readJson = (path: string): unknown => JSON.parse(readFileSync(inPackage(path), 'utf8'))

/** A package without what only building and testing it need. */
const forMarkingOnly = (manifest: Fields): Fields =>
  Object.fromEntries(
    Object.entries(manifest).filter(([name]) => !['scripts', 'devDependencies', 'optionalDependencies'].includes(name)),
  )

/** Our package.json, and the lockfile that makes every build of the autograder install the same versions. */
function packageFiles(): readonly File[] {
  const lock = readJson('dist/lockfile.json') as { readonly packages: Readonly<Record<string, Fields>> }
  const packages = Object.entries(lock.packages)
    .filter(([, { dev }]) => dev !== true)
    // With no address, a package comes from the registry of the machine that installs it.
    .map(([path, each]) => [path, path === '' ? forMarkingOnly(each) : { ...each, resolved: undefined }])
  return [
    fileWith('package.json', JSON.stringify(forMarkingOnly(readJson('package.json') as Fields), null, 2)),
    fileWith('package-lock.json', JSON.stringify({ ...lock, packages: Object.fromEntries(packages) }, null, 2)),
  ]
}

const UNIX = 3
const EXECUTABLE_FILE = 0o100755

export function autograderZip(lessons: readonly Lesson[], limits: Partial<Limits>): Uint8Array {
  const forMarking = ({ path }: File): boolean => !/^(solutions|pictures)\//i.test(path)
  const code = filesIn(inPackage('dist')).filter(({ path }) => path.endsWith('.js'))
  const files = [
    ...below('teachpack', [...packageFiles(), ...below('dist', code)]),
    ...lessons.flatMap((lesson) => {
      const name = /^\d+-./.test(lesson.name) ? lesson.name : `${lesson.number}-${lesson.name}`
      return below(`course/${name}`, filesIn(lesson.folder).filter(forMarking))
    }),
  ]
  const script = (text: string): Zippable[string] => [Buffer.from(text), { os: UNIX, attrs: EXECUTABLE_FILE << 16 }]
  return zipSync({
    'setup.sh': script(SETUP),
    run_autograder: script(runAutograder(lessons, limits)),
    ...Object.fromEntries(files.map(({ path, read }) => [path, read()])),
  })
}
