// The names by which a course's files are known among whatever was handed in.
import { posix } from 'node:path'
import { keyOf } from '../../../core/text/paths.js'
import { givenFiles, type Lesson } from '../lessons.js'
import type { Task } from '../tasks.js'

/** Each name is as `keyOf` gives it. */
export interface Coursework {
  /** What is being marked. */
  readonly tasks: readonly Task[]
  /** The names of the exercises' files, with no folder. */
  readonly exercises: ReadonlySet<string>
  /** What shows a folder to be a student's own: any lesson of the course, and the file or folder of an exercise. */
  readonly signs: ReadonlySet<string>
  /** Those, and whatever else is directly in a course or a lesson as a student has it. */
  readonly names: ReadonlySet<string>
  /** The names of the exercises and of the given files, with no folder. */
  readonly fileNames: ReadonlySet<string>
  /** Whether a path ends as an exercise's does, or that of a file which any lesson gives. */
  isGiven(path: string): boolean
  /** The exercises that a file with no folder could be: '1-dab/world.ts' and '2-brush/world.ts' for 'world.ts'. */
  placesFor(name: string): readonly string[]
}

const ADDED = ['checks', 'hidden', 'solutions', 'feedback.html', 'tsconfig.json', 'README.md']

export function courseworkOf(course: readonly Lesson[], tasks: readonly Task[]): Coursework {
  const files = [...new Set(tasks.map(({ file }) => file))]
  const given = [...new Set(tasks.map(({ lesson }) => lesson))].flatMap(givenFiles).map(({ path }) => path)
  const [first, last] = [(path: string) => path.split('/')[0] ?? '', (path: string) => posix.basename(path)]
  const signs = [...course.map(({ name }) => name), ...files.map(first)]
  const keys = (names: readonly string[]): ReadonlySet<string> => new Set(names.map(keyOf))
  const endings = [...files, ...course.flatMap(givenFiles).map(({ path }) => path)].map((path) => `/${keyOf(path)}`)
  return {
    tasks,
    exercises: keys(files.map(last)),
    signs: keys(signs),
    names: keys([...signs, ...given.map(first), ...ADDED]),
    fileNames: keys([...files, ...given].map(last)),
    isGiven: (path) => endings.some((ending) => `/${keyOf(path)}`.endsWith(ending)),
    placesFor: (name) => files.filter((file) => keyOf(last(file)) === keyOf(name)),
  }
}
