import { build } from 'esbuild'
import { expect, test } from 'vitest'
import { inPackage } from './compile/node/installation.js'
import { typeCheck } from './compile/node/type-check.js'
import { folderWith } from './test-support/cli.js'

test("'teachpack' loads no Node, socket or canvas code", async () => {
  const { metafile } = await build({
    entryPoints: [inPackage('dist/index.js')],
    bundle: true,
    write: false,
    metafile: true,
    platform: 'node',
    packages: 'external',
  })
  const outside = Object.values(metafile.inputs).flatMap(({ imports }) =>
    imports.filter(({ external }) => external).map(({ path }) => path),
  )
  expect(outside).toContain('io-ts')
  expect(outside.filter((path) => !/^(fp-ts|io-ts|<runtime>)/.test(path))).toEqual([])
})

const HEAD = `import * as t from 'io-ts'
import { bigBang, type IWorld, makeBundle, makeMail, makePackage, protocol, shuffle, stopWith, universe } from 'teachpack'
import { circle, type Image } from 'teachpack/image'
const toDraw = (): Image => circle(5, 'solid', 'red')
const cards = protocol({ toUniverse: t.tuple([t.literal('play'), t.number]), toWorld: t.union([t.literal('wait'), t.array(t.number)]) })
`

const ORDINARY = [
  'bigBang(0, { toDraw, onTick: (n) => n + 1 })',
  "bigBang<'resting' | number>('resting', { toDraw, onTick: (y) => (y === 'resting' ? y : y > 0 ? y - 2 : makePackage('resting', 'done')) })",
  'const add = (list: number[]): number[] => [...list, 1]; bigBang([], { toDraw, onTick: add })',
  'interface Ball { x: number }; bigBang<Ball>({ x: 0 }, { toDraw, onKey: (ball, key) => (key === "q" ? stopWith(ball) : makePackage(ball, ball)) })',
  "cards.bigBang<number[]>([], { toDraw, onKey: (hand) => makePackage(hand.slice(1), ['play', 7]), checkWith: t.array(t.number) })",
  "cards.universe((seed) => shuffle(seed, [1, 2])[0], { onNew: (deck, world) => makeBundle(deck, [makeMail(world, 'wait'), makeMail(world, deck)]) })",
  'universe<readonly IWorld[]>([], { onNew: (all, world) => [...all, world], onMsg: (all, world) => makeBundle([], [], [world]) })',
]

const WRONG = [
  'bigBang<number>(0, { toDraw, onTick: (n) => `${n}` })',
  'bigBang<number>(0, { toDraw, ontick: (n: number) => n })',
  "cards.bigBang<number>(0, { toDraw, onKey: (n) => makePackage(n, ['play', 'seven']) })",
  "cards.universe<number>(0, { onNew: (n, world) => makeBundle(n, [makeMail(world, 'go')]) })",
  "universe<number>(0, { onNew: (n) => makeBundle(n, [makeMail('Ada', 1)]) })",
  "bigBang<number>(0, { toDraw, onDisconnect: (n) => makePackage(n, 'bye') })",
]

test("beginners' programs compile, and their mistakes do not", async () => {
  const files = Object.fromEntries([...ORDINARY, ...WRONG].map((program, at) => [`${at}.ts`, HEAD + program]))
  const folder = folderWith(files)
  const problems = await typeCheck(Object.keys(files).map((name) => `${folder}/${name}`))
  expect(new Set(problems.map(({ place }) => place.code))).toEqual(new Set(WRONG))
})
