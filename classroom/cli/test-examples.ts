// `teachpack test` judges the examples beside the code, before it runs the tests.
import { accessSync, constants } from 'node:fs'
import { dirname, join } from 'node:path'
import { watchFolders } from '../games/watch.js'
import { describeJudged, judgeExamples } from '../grading/examples.js'
import { filesIn } from '../grading/files.js'

interface Where {
  readonly folder: string
  /** The one file to look in, if only one was named. */
  readonly file?: string
}

/** A folder that belongs to someone else, as a database's may, holds none of the student's code. */
function isReadable(folder: string): boolean {
  try {
    accessSync(folder, constants.R_OK | constants.X_OK)
    return true
  } catch {
    return false
  }
}

const pathsIn = (folder: string): readonly string[] => filesIn(folder, isReadable).map(({ path }) => join(folder, path))

/** Says whether there were any. If one fails, so does the command. */
export async function printExamples({ folder, file }: Where, seconds: number): Promise<boolean> {
  const judged = await judgeExamples(folder, file === undefined ? pathsIn(folder) : [file], seconds)
  if (judged !== undefined) console.log(describeJudged(judged))
  if (judged !== undefined && judged.problems.length > 0) process.exitCode = 1
  return judged !== undefined
}

export function watchExamples(where: Where, seconds: number): void {
  let latest: Promise<unknown> = Promise.resolve()
  const follow = (): void => watch([where.folder, ...pathsIn(where.folder).map(dirname)])
  const watch = watchFolders(() => {
    latest = latest
      .then(follow)
      .then(() => printExamples(where, seconds))
      .catch(console.error)
  })
  follow()
}
