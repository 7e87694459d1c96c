import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { BIN, folderWith, start } from '../../test-support/cli.js'
import { COURSE } from '../../classroom/grading/fixtures/course.js'

/** Does to the command what a virus scanner on Windows does. Its temporary folders go in the test's own. */
const SCANNER = `import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
process.env.TMPDIR = process.env.TEMP = process.cwd()
fs.rmSync = (path) => {
  console.error('held')
  throw Object.assign(new Error('EBUSY: ' + path), { code: 'EBUSY', syscall: 'rmdir' })
}
syncBuiltinESMExports()`

test.each([[['grade', 'course', '--verify']], [['test', 'game']]])(
  '%j succeeds when its files are held',
  async (args) => {
    const tests = "import { expect, test } from 'vitest'\ntest('sum', () => expect(1 + 1).toBe(2))"
    const folder = folderWith({ ...COURSE, 'scanner.mjs': SCANNER, 'game/sum.test.ts': tests })
    const scanner = pathToFileURL(join(folder, 'scanner.mjs')).href
    expect(await start(process.execPath, ['--import', scanner, BIN, ...args], folder).finished).toMatchObject({
      code: 0,
      stderr: expect.stringContaining('held'),
    })
  },
)
