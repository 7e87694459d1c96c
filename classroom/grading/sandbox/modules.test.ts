import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { inPackage } from '../../../compile/node/installation.js'
import { start } from '../../../test-support/cli.js'

test('a module runs even if garbage is collected at every turn', async () => {
  const script = `
    import { evaluate } from ${JSON.stringify(pathToFileURL(inPackage('dist/classroom/grading/sandbox/modules.js')))}
    let isDone = false
    void (async () => { while (!isDone) await gc() })()
    const { sum } = await evaluate('work', "import { one } from 'numbers'; export const sum = one + one", () => ({ one: 1 }))
    isDone = true
    console.log(String(sum))`
  const flags = ['--expose-gc', '--experimental-vm-modules', '--no-warnings', '--input-type=module']
  expect(await start(process.execPath, [...flags, '--eval', script]).finished).toEqual({
    code: 0,
    stdout: '2\n',
    stderr: '',
  })
})
