import type { Command } from 'commander'
import { positiveNumber } from '../flags.js'

interface TestFlags {
  readonly watch?: boolean
  readonly maxStep?: number
}

export function addTestCommand(program: Command): void {
  program
    .command('test')
    .description("run a folder's tests, the files named like world.test.ts; or check a lesson")
    .argument('[folder]', 'a folder, one test file, or a bundled game', '.')
    .option('--watch', 'run them again whenever a file changes')
    .option('--max-step <seconds>', "stop a test's loop or call after so long (default: 5)", positiveNumber)
    .action(async (argument: string, { watch = false, maxStep }: TestFlags) => {
      const { checkLessonIfAny } = await import('../../course/lesson-test.js')
      if (await checkLessonIfAny(argument, { watch })) {
        if (maxStep !== undefined) console.error("--max-step is not used here: a lesson has the grader's time limits.")
        return
      }
      // vitest would colour its report even for a file or a pipe.
      if (!process.stdout.isTTY && process.env['FORCE_COLOR'] === undefined) process.env['NO_COLOR'] ??= '1'
      const { findTests, runTests } = await import('../run-tests.js')
      await runTests(findTests(argument), watch, maxStep)
    })
}
