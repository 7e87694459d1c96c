import type { Command } from 'commander'

export function addCheckCommand(program: Command): void {
  program
    .command('check')
    .description('say what a tabletop prototype holds, or what is wrong with it')
    .argument('<prototype>', "a YAML or JSON file, a folder with a prototype.yaml, or 'tabletop' for the example")
    .action(async (path: string) => {
      const [{ readPrototype }, { summarize }] = await Promise.all([
        import('../../prototype/read.js'),
        import('../../prototype/summary.js'),
      ])
      const checked = await readPrototype(path)
      for (const note of checked.notes) console.error(`Note: ${note}`)
      if (checked.scripts !== undefined) {
        const [{ guardCommand }, { universeFor }] = await Promise.all([
          import('../step-limit.js'),
          import('../../games/prototype-game.js'),
        ])
        guardCommand()
        await universeFor(checked)
      }
      console.log(summarize(checked.prototype))
      if (checked.scripts !== undefined) console.log('\nScripts\n  scripts.ts sets up a table without a fault.')
    })
}
