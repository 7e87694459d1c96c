// Marks one exercise. `teachpack test`, `learn` and `grade` all come here, so a student sees the marks that they get.
import { isPictureName } from '../../world/image/files/formats.js'
import { createHash } from 'node:crypto'
import { availableParallelism } from 'node:os'
import { basename } from 'node:path'
import * as E from 'fp-ts/lib/Either.js'
import pLimit from 'p-limit'
import { messageOf } from '../../core/text/show.js'
import { compile } from '../../compile/node/compile.js'
import { type Compiled, type Program, programOf } from '../../compile/program.js'
import type { SourceMap } from '../../compile/source-map.js'
import { DEFAULT_SECONDS } from '../../testing/marking/limits.js'
import { type Mark, markFrom } from '../../testing/marking/mark.js'
import { missingFile, notCompiled, type Outcome, type Troubled } from '../../testing/marking/outcome.js'
import { type File, fileAt, filesIn } from './files.js'
import { textOf } from './file-text.js'
import { type Job, type Limits, type Module, WORK } from './sandbox/job.js'
import { runJob } from './sandbox/spawn.js'
import type { Task } from './tasks.js'

export const DEFAULT_LIMITS: Limits = { seconds: DEFAULT_SECONDS, megabytes: 512 }

/** Marks the exercise in `files`, which are those of a student's folder for its lesson. */
export type Marker = (task: Task, files: readonly File[]) => Promise<Mark<Task>>

/** A marker that runs `jobs` exercises at a time, and identical work only once. */
export function makeMarker({
  jobs = availableParallelism(),
  ...limits
}: Partial<Limits & { jobs: number }> = {}): Marker {
  const inTurn = pLimit(jobs)
  const checksOf = new Map<Task, Promise<readonly Module[]>>()
  const outcomes = new Map<string, Promise<Outcome>>()

  async function outcomeOf(task: Task, files: readonly File[]): Promise<Outcome> {
    const work = await compileWork(task, files)
    if ('trouble' in work) return work
    const exercises = await remembered(checksOf, task, () => compileChecks(task))
    const readable = [task.lesson.folder, ...picturesFor(work, files)]
    const key = createHash('sha256').update([...readable, task.name, work.code, work.map.json].join('\0'))
    const seconds = limits.seconds ?? task.seconds ?? DEFAULT_LIMITS.seconds
    const megabytes = limits.megabytes ?? DEFAULT_LIMITS.megabytes
    const job = { file: task.file, exercises, seconds, megabytes }
    return remembered(outcomes, key.digest('hex'), () => runWork(work, files, job, [task.lesson.folder]))
  }

  return (task, files) => inTurn(async () => markFrom(task, await outcomeOf(task, files)))
}

async function compileWork(task: Task, files: readonly File[]): Promise<Program | Troubled> {
  const file = fileAt(task.file, files)
  if (file === undefined) return missingFile(task.file)
  try {
    textOf(file)
  } catch (error) {
    return { trouble: 'unreadable file', message: messageOf(error) }
  }
  const compiled = await compileForSandbox(task.file, (path) => fileAt(path, files))
  return E.isRight(compiled) ? compiled.right : notCompiled(compiled.left)
}

function compileChecks({ lesson, sources }: Task): Promise<readonly Module[]> {
  const files = filesIn(lesson.folder).filter(({ path }) => !path.startsWith('solutions/'))
  return Promise.all(
    sources.map(async (source) =>
      moduleOf(programOf(await compileForSandbox(source, (path) => fileAt(path, files), true))),
    ),
  )
}

export function compileForSandbox(
  entry: string,
  find: (path: string) => File | undefined,
  isChecks = false,
): Promise<Compiled> {
  return compile(entry, {
    kind: 'sandbox',
    isChecks,
    files(path) {
      const file = find(path)
      return file && { path: file.path, text: () => textOf(file) }
    },
  })
}

/** Runs a student's program, which may read its pictures among `files`, and what is in `folders`. */
export async function runWork(
  work: Program,
  files: readonly File[],
  job: Omit<Job, 'seal' | 'library' | 'work'>,
  folders: readonly string[] = [],
): Promise<Outcome> {
  return located(await runJob({ ...job, work: moduleOf(work) }, [...folders, ...picturesFor(work, files)]), work.map)
}

/** More would not fit on a command line. */
const MOST_PICTURES = 100

/** The pictures that `work` may load. They are named one by one, since a link in their folder could lead anywhere. */
function picturesFor(work: Program, files: readonly File[]): readonly string[] {
  if (!work.code.includes('bitmap')) return []
  const pictures = files.flatMap(({ path, onDisk }) => (onDisk !== undefined && isPictureName(path) ? onDisk : []))
  const isNamed = (picture: string): boolean => work.code.includes(basename(picture))
  return [...pictures.filter(isNamed), ...pictures.filter((picture) => !isNamed(picture))].slice(0, MOST_PICTURES)
}

const moduleOf = ({ code, libraries }: Program): Module => ({ code, libraries })

/** An outcome in which each place in the compiled code has become the student's own file and line. */
function located(outcome: Outcome, map: SourceMap): Outcome {
  const locate = (message: string): string => map.withPlaces(message, WORK)
  if ('trouble' in outcome) return { ...outcome, message: locate(outcome.message) }
  return { ...outcome, failures: outcome.failures.map((each) => each && { ...each, message: locate(each.message) }) }
}

function remembered<K, V>(memory: Map<K, V>, key: K, make: () => V): V {
  if (!memory.has(key)) memory.set(key, make())
  return memory.get(key) as V
}
