// The lint rule that says which folder may import which.
import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { posix } from 'node:path'
import { expect, test } from 'vitest'
import { inPackage } from '../compile/node/installation.js'
import { folderWith } from '../test-support/cli.js'
import { isAmong, MAY_IMPORT } from './layout.mjs'

const FORBIDDEN = [
  ['core', '../world/step.js'],
  ['core', 'teachpack'],
  ['core/text', '../protocol/message.js'],
  ['core/protocol', '../program/freeze.js'],
  ['core/racket', '../../universe/step.js'],
  ['core/racket', '../../index.js'],
  ['world', '../universe/step.js'],
  ['world', '../index.js'],
  ['world', './runtime/headless.js'],
  ['world/runtime/net', '../../browser/mount.js'],
  ['world/image/platform', '../../../classroom/node.js'],
  ['universe', '../world/step.js'],
  ['universe', './room/host.js'],
  ['universe/journal', '../room/member.js'],
  ['universe/journal', 'node:fs'],
  ['universe/room', '../server/folder-store.js'],
  ['universe/room', 'crypto'],
  ['universe/referee', '../../index.js'],
  ['universe/server', 'teachpack/testing'],
  ['testing/simulate', '../../universe/room/room.js'],
  ['testing/simulate', '../../world/runtime/headless.js'],
  ['testing/simulate', '../explore/explore.js'],
  ['testing/explore', '../../world/browser/mount.js'],
  ['testing/explore', 'node:v8'],
  ['testing', '../games/war/universe.js'],
  ['compile', 'esbuild'],
  ['compile', './node/esbuild.js'],
  ['compile/node', '../../classroom/site/html.js'],
  ['games/war', '../../core/program/seed.js'],
  ['games/war', '../../index.js'],
  ['games/spoons/rules', '../../war/universe'],
  ['games/tabletop/table', '../../../universe/model/index.js'],
  ['lessons/01-images', '../../dist/index.js'],
  ['lessons/08-war/solutions/3-dealer', '../../../../index.js'],
  ['classroom/site/game', '../../console/route.js'],
  ['classroom/grading', '../course/learn.js'],
  ['classroom/unlisted', '../site/html.js'],
  ['classroom', 'fp-ts/Either'],
]

const ALLOWED = [
  ['core/racket', '../protocol/message.js'],
  ['world/image/shapes', '../../../core/kind.js'],
  ['universe/referee', '../progression/index.js'],
  ['universe/server', 'node:fs'],
  ['testing/simulate', '../../universe/room-rules.js'],
  ['games/war', 'teachpack/image'],
  ['games/spoons/rules', '../../cards/cards'],
  ['classroom/console', '../../universe/room/room.js'],
]

test('lint refuses each import that the layout forbids, and no other', () => {
  const cases = [...FORBIDDEN, ...ALLOWED]
  const files = cases.map(([folder, path], at) => [`${folder}/${at}.ts`, `export { thing } from '${path}'\n`])
  const cwd = folderWith({
    '.oxlintrc.json': readFileSync(inPackage('.oxlintrc.json'), 'utf8'),
    'scripts/layout.mjs': readFileSync(inPackage('scripts/layout.mjs'), 'utf8'),
    ...Object.fromEntries(files),
  })
  const lint = spawnSync(process.execPath, [inPackage('node_modules/oxlint/bin/oxlint'), '--format', 'json'], { cwd })
  const refused = JSON.parse(lint.stdout)
    .diagnostics.filter(({ code }) => /no-restricted-imports|layout/.test(code))
    .map(({ filename }) => Number(/\d+(?=\.ts$)/.exec(filename)))
  expect(cases.filter((_, at) => refused.includes(at))).toEqual(FORBIDDEN)
  expect(lint.status).toBe(1)
})

test('each folder of the layout may import only those that come before it', () => {
  const folders = Object.keys(MAY_IMPORT)
  const later = folders.flatMap((folder, at) =>
    folders
      .slice(at + 1)
      .flatMap((other) => (isAmong(MAY_IMPORT[folder], other) ? [`${folder} imports ${other}`] : [])),
  )
  expect(later).toEqual([])
})

test('there is no cycle between folders at any depth', () => {
  const sources = execFileSync('git', ['ls-files', '*.ts', '*.tsx'], { cwd: inPackage(), encoding: 'utf8' })
    .split('\n')
    .filter((file) => file.includes('/') && !/\.test\.ts$|fixtures\/|^lessons|^test-support/.test(file))
    // The files that `serve` looks for in a game must be at its top, and nothing below imports them.
    .filter((file) => !/^games\/\w+\/(universe|page)\.ts$/.test(file))
  const imported = new Map()
  for (const file of sources) {
    const folder = posix.dirname(file)
    for (const [, path] of readFileSync(inPackage(file), 'utf8').matchAll(/(?:from |import[ (])'(\.[^']+)'/g))
      imported.set(folder, (imported.get(folder) ?? new Set()).add(posix.dirname(posix.join(folder, path))))
  }
  const isInCycle = (folder) => {
    const reached = new Set([...imported.get(folder)].filter((other) => other !== folder))
    for (const other of reached) for (const next of imported.get(other) ?? []) reached.add(next)
    return reached.has(folder)
  }
  expect(imported.size).toBeGreaterThan(40)
  expect([...imported.keys()].filter(isInCycle)).toEqual([])
})
