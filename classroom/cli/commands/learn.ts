import type { Command } from 'commander'

export function addLearnCommand(program: Command): void {
  program
    .command('learn')
    .description('lay out the lessons in a folder; run it again to see your progress')
    .argument('<folder>', 'where your work goes')
    .option('--course <folder>', "an instructor's own lessons")
    .action(async (folder: string, flags: { readonly course?: string }) => {
      const { learn } = await import('../../course/learn.js')
      await learn(folder, flags.course)
    })
}
