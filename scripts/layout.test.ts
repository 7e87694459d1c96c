// The lint rule that says which folder may import which.
import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { inPackage } from '../compile/node/installation.js'
import { folderWith } from '../test-support/cli.js'

const FORBIDDEN = [
  ['core', '../world/step.js'],
  ['core/racket', '../../universe/step.js'],
  ['core/racket', '../../index.js'],
  ['core', 'teachpack'],
  ['world', '../universe/step.js'],
  ['world', '../index.js'],
  ['world/image/platform', '../../../classroom/node.js'],
  ['universe', '../world/step.js'],
  ['universe/referee', '../../index.js'],
  ['universe/server', 'teachpack/testing'],
  ['testing', '../universe/server/room.js'],
  ['testing', '../world/headless.js'],
  ['testing/explore', '../../world/browser/mount.js'],
  ['testing', '../games/war/universe.js'],
  ['games/war', '../../core/seed.js'],
  ['games/war', '../../index.js'],
  ['games/tabletop/table', '../../../universe/model/index.js'],
  ['lessons/01-images', '../../dist/index.js'],
  ['lessons/08-war/solutions/3-dealer', '../../../../index.js'],
  ['classroom', 'fp-ts/Either'],
]

const ALLOWED = [
  ['core/racket', '../message.js'],
  ['world/image', '../../core/kind.js'],
  ['universe/referee', '../progression/index.js'],
  ['testing', '../universe/step.js'],
  ['games/war', 'teachpack/image'],
  ['classroom', '../universe/server/room.js'],
]

test('lint refuses each import that the layout forbids, and no other', () => {
  const cases = [...FORBIDDEN, ...ALLOWED]
  const files = cases.map(([folder, path], at) => [`${folder}/${at}.ts`, `export { thing } from '${path}'\n`])
  const cwd = folderWith({
    '.oxlintrc.json': readFileSync(inPackage('.oxlintrc.json'), 'utf8'),
    ...Object.fromEntries(files),
  })
  const lint = spawnSync(process.execPath, [inPackage('node_modules/oxlint/bin/oxlint'), '--format', 'json'], { cwd })
  const refused = JSON.parse(lint.stdout)
    .diagnostics.filter(({ code }) => code.includes('no-restricted-imports'))
    .map(({ filename }) => Number(/\d+(?=\.ts$)/.exec(filename)))
  expect(cases.filter((_, at) => refused.includes(at))).toEqual(FORBIDDEN)
  expect(lint.status).toBe(1)
})
