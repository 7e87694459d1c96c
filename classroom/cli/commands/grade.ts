import { type Command, InvalidArgumentError } from 'commander'
import type { GradeFlags } from '../grade-submissions.js'
import { positiveNumber, wholeNumber } from '../flags.js'

function collect(typed: string, earlier: readonly string[] = []): readonly string[] {
  const items = typed.split(',').flatMap((item) => item.trim() || [])
  if (items.length === 0) throw new InvalidArgumentError('Expected a lesson, such as 3, or several, such as 3,4.')
  return [...earlier, ...items]
}

export function addGradeCommand(program: Command): void {
  program
    .command('grade')
    .description("mark one student's lessons, or a whole class's")
    .argument(
      '[folder]',
      'a submission, a folder of them, or a zip from the console or a course site; with --verify, a course or one lesson',
    )
    .option('--lesson <number>', 'mark this lesson; may be repeated (default: those that were handed in)', collect)
    .option('--course <folder>', 'use your own lessons and their checks')
    .optionsGroup('Results:')
    .option('--csv <file>', 'write a row for each submission, for a gradebook')
    .option('--gradebook <export>', "with --csv: write Canvas's or Moodle's own export back, with the marks filled in")
    .option('--column <heading>', "the gradebook's assignment, by its title, where there is a choice")
    .option('--scale', "convert the marks to what the gradebook's assignment is out of")
    .option('--feedback <folder>', "write a page for each student, named for the site's bulk upload")
    .option('--junit <file>', 'write JUnit XML')
    .option('--gradescope <file>', "write Gradescope's results.json; the folder is one submission")
    .option('--details', 'print every failed check')
    .optionsGroup('Limits:')
    .option('--seconds <n>', "processor time for one exercise (default: the exercise's own, or 5)", positiveNumber)
    .option('--megabytes <n>', 'memory for one exercise (default: 512)', wholeNumber(200, 65_536))
    .option('--jobs <n>', 'exercises to run at once (default: one for each core)', wholeNumber(1, 256))
    .optionsGroup('Instead of marking:')
    .option('--autograder <zip>', 'write the autograder that Gradescope takes')
    .option('--verify', 'check that solutions earn full marks, starters none, and wrong answers less')
    .option('--redraw', "with --verify, write the lessons' pictures anew")
    .action(async (folder: string | undefined, flags: GradeFlags) => {
      const { grade } = await import('../grade-submissions.js')
      await grade(folder, flags)
    })
}
