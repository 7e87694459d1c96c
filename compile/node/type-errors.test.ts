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
    "Type 'number' is not assignable to type 'string'.\nTypes of parameters 'n' and 'state' are incompatible.",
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
