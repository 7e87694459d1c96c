// Several servers on PostgreSQL: what their work costs beside a data folder, and how soon they get over a failure.
// Exits with 1 if a goal is missed. It needs PostgreSQL, nginx and Linux's /proc.
import { Command, Option } from 'commander'
import { positiveNumber, wholeNumber } from '../../dist/classroom/cli/flags.js'
import { exitWhenStopped } from '../network/processes.mjs'
import { figure, median } from '../network/statistics.mjs'
import { measureCosts } from './costs.mjs'
import { measureFailover } from './failover.mjs'

const options = new Command('npm run bench -- cluster')
  .addOption(new Option('--only <part>', 'measure one part').choices(['costs', 'failover']))
  .option('--rate <count>', 'moves a second, at the fixed rate', wholeNumber(1, 20_000), 500)
  .option('--seconds <seconds>', 'how long each set-up is measured at that rate', positiveNumber, 9)
  .option('--rooms <count>', 'rooms of four, when something fails', wholeNumber(1, 1000), 36)
  .option('--repeats <count>', 'how often each failure is caused', wholeNumber(1, 100), 3)
  .parse()
  .opts()

/** Each row is a label and its cells. A figure that does not apply is left blank. */
function printTable(heading, titles, rows) {
  const line = (label, cells) => console.log(label.padEnd(44) + cells.map((cell) => cell.padStart(17)).join(''))
  console.log()
  line(heading, titles)
  for (const [label, cells] of rows)
    line(
      `  ${label}`,
      cells.map((cell) => (Number.isFinite(cell) ? figure(cell) : '')),
    )
}

const printColumns = (heading, titles, columns) =>
  printTable(
    heading,
    titles,
    Object.keys(columns[0]).map((label) => [label, columns.map((column) => column[label])]),
  )

exitWhenStopped()
// Each server and folder has a listener for the exit.
process.setMaxListeners(0)
if (options.only !== 'failover') await measureCosts(options, printColumns)
if (options.only === 'costs') process.exit(0)

const results = await measureFailover(options)
printTable(
  `Seconds until all ${options.rooms} rooms go on`,
  ['median', 'longest', 'goal'],
  results.map(({ title, times, goal }) => [title, [median(times), Math.max(...times), goal]]),
)
process.exit(results.some(({ times, goal = Infinity }) => Math.max(...times) > goal) ? 1 : 0)
