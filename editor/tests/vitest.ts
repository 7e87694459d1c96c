// What `import ... from 'vitest'` gives in the editor: vitest's own runner and matchers, put together without Node.
import * as Expect from '@vitest/expect'
import * as Runner from '@vitest/runner'
import { fn, spyOn } from '@vitest/spy'
import type * as Vitest from 'vitest'
import { addMatchers } from '../../testing/index.js'

const { chai } = Expect
for (const plugin of [Expect.JestExtend, Expect.JestChaiExpect, Expect.JestAsymmetricMatchers]) chai.use(plugin)

const lacking = (name: string) => (): never => {
  throw new Error(`The editor has no ${name}. Download the project, and run teachpack test.`)
}

type Static = Expect.ExpectStatic
const expect = ((value: unknown, message?: string) =>
  (chai.expect(value, message) as unknown as { withTest(test: unknown): unknown }).withTest(
    Runner.getCurrentTest(),
  )) as Static
Object.assign(expect, chai.expect, Reflect.get(globalThis, Expect.ASYMMETRIC_MATCHERS_OBJECT), {
  getState: () => Expect.getState(expect),
  setState: (state: object) => Expect.setState(state, expect),
  extend: (matchers: object) =>
    (chai.expect as unknown as { extend(to: Static, added: object): void }).extend(expect, matchers),
  addEqualityTesters: Expect.addCustomEqualityTesters,
  addSnapshotSerializer() {},
  ...Object.fromEntries(
    ['soft', 'poll', 'assertions', 'hasAssertions'].map((name) => [name, lacking(`expect.${name}`)]),
  ),
})
Expect.setState({ assertionCalls: 0 }, expect)
Reflect.set(globalThis, Expect.GLOBAL_EXPECT, expect)
expect.extend(Expect.customMatchers)
for (const name of ['toMatchSnapshot', 'toMatchInlineSnapshot']) chai.Assertion.addMethod(name, lacking(name))

const vi = new Proxy(
  { fn, spyOn },
  { get: (own, name): unknown => Reflect.get(own, name) ?? lacking(`vi.${String(name)}`) },
)

const { test, it, describe, suite, beforeAll, beforeEach, afterAll, afterEach, onTestFailed, onTestFinished } = Runner
const hooks = { beforeAll, beforeEach, afterAll, afterEach, onTestFailed, onTestFinished }

export const vitest = { test, it, describe, suite, ...hooks, expect, chai, assert: chai.assert, vi }

addMatchers(vitest as unknown as typeof Vitest)
