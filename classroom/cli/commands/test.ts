import type { Command } from 'commander'

export function addTestCommand(program: Command): void {
  program
    .command('test')
    .description("run a folder's tests, the files named like world.test.ts; or check a lesson")
    .argument('[folder]', 'a folder, one test file, or a bundled game', '.')
    .option('--watch', 'run them again whenever a file changes')
    .action(async (argument: string, { watch = false }: { readonly watch?: boolean }) => {
      const { checkLessonIfAny } = await import('../../course/lesson-test.js')
      if (await checkLessonIfAny(argument, { watch })) return
      // vitest would colour its report even for a file or a pipe.
      if (!process.stdout.isTTY && process.env['FORCE_COLOR'] === undefined) process.env['NO_COLOR'] ??= '1'
      const { findTests, runTests } = await import('../run-tests.js')
      await runTests(findTests(argument), watch)
    })
}
