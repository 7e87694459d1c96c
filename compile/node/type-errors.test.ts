import { join } from 'node:path'
import { expect, test } from 'vitest'
import { folderWith } from '../../test-support/cli.js'
import { typeCheck } from './type-check.js'

const HEAD = `import * as t from 'io-ts'
import { bigBang, type IWorld, makeBundle, makeMail, makePackage, protocol } from 'teachpack'
import { emptyImage } from 'teachpack/image'
const toDraw = () => emptyImage
const sale = protocol({ toUniverse: t.type({ type: t.literal('bid'), amount: t.number }), toWorld: t.type({ type: t.literal('lot') }) })
`

const MISTAKES = [
  [
    "const press = (n: number) => (n > 0 ? makePackage(n, { type: 'bid', amout: n }) : n); sale.bigBang<number>(0, { toDraw, onKey: press })",
    `Property 'amount' is missing in type '{ type: "bid"; amout: number; }' but required in type '{ type: "bid"; amount: number; }'.\nLook at this function's calls of makePackage.`,
  ],
  [
    "sale.universe<number>(0, { onNew(n, world) { return n > 0 ? makeBundle(n, [makeMail(world, { type: 'Lot' })]) : n } })",
    `Type '"Lot"' is not assignable to type '"lot"'.\nTypes of property 'type' are incompatible.\nLook at this function's calls of makeBundle.`,
  ],
  [
    'const tick = (n: number) => `${n}`; bigBang<number>(0, { toDraw, onTick: tick })',
    expect.stringMatching(/^Type 'string' is not assignable to type .*\nLook at what this function returns\.$/),
  ],
  [
    'const tick = (n: string) => n.length; bigBang<number>(0, { toDraw, onTick: tick })',
    "The parameter n has the type 'string', but it is given the state, whose type is 'number'.",
  ],
  [
    "bigBang<number>(0, { toDraw, onKey(n, key) { switch (key) { case 'a': return n } } })",
    'A handler has to produce the next state, but in some cases this one produces nothing.\nLook at what this function returns.',
  ],
  [
    'sale.universe<number[]>([], { onNew: (all) => all.length })',
    "Type 'number' is not assignable to type 'number[]', the type of the state.\nLook at what this function returns.",
  ],
  [
    'bigBang<number>(0, { toDraw, onTick: (n) => makeBundle(n, []) })',
    expect.stringMatching(/^A world sends with makePackage/),
  ],
  [
    'sale.universe<number>(0, { onNew: (n) => makePackage(n, 1) })',
    expect.stringMatching(/^A universe sends with makeBundle/),
  ],
  ['bigBang<number>(0, { toDraw, onTik: (n: number) => n })', "There is no clause named 'onTik'. Did you mean onTick?"],
  ['bigBang<number>(0, { toDraw, speed: 3 })', "There is no clause named 'speed'."],
  [
    "text('hi', 9, 'red')",
    "text is in teachpack/image, but this file does not import it. Add import { text } from 'teachpack/image'.",
  ],
  [
    "import { star } from 'teachpack'",
    "star is in teachpack/image, not in teachpack. Write import { star } from 'teachpack/image'.",
  ],
  ['const score = 1; export const next = scor + 1', 'Nothing here is named scor. Did you mean score?'],
  [
    "export const greet = (who: string) => makeMail(who, 'hello')",
    expect.stringContaining('the codec for a world is iworldCodec'),
  ],
  [
    "bigBang<number>({ phase: 'wait' }, { toDraw })",
    "The initial state is an object with 'phase', but the state's type is 'number'.",
  ],
  [
    "import { game } from './protocl'; game.bigBang(0, { onKey: (n, key) => n })",
    expect.stringContaining("'./protocl'"),
  ],
  ...['<number>', '<number, string>', '<number, { to: 1 }>'].map((types) => [
    `export const greet = (world: IWorld) => makeBundle${types}(0, [makeMail(world, 'hello')])`,
    'makeBundle works out its own types. Leave out the <…> after its name.',
  ]),
  ['export const twice = (n) => n * 2', "Parameter 'n' implicitly has an 'any' type."],
]

test.each(MISTAKES)('one short error for %s', async (program, expected) => {
  const problems = await typeCheck([join(folderWith({ 'game.ts': HEAD + program }), 'game.ts')])
  expect(problems.map(({ message }) => message)).toEqual([expected])
})
