import { join } from 'node:path'
import { PlainError } from '../../core/text/plain-error.js'
import { type Exercise, isExercise } from '../../testing/checks/exercise.js'
import { type Outline, outlineOf } from '../../testing/marking/mark.js'
import { loadDefault, wrongDefault } from '../../compile/node/load.js'
import { exerciseNames, type Lesson } from './lessons.js'

/** An exercise of a lesson. */
export interface Task extends Outline {
  readonly lesson: Lesson
  /** The files of its checks, from the lesson's folder. */
  readonly sources: readonly string[]
}

/** The exercises of some lessons, in order. */
export async function tasksOf(lessons: readonly Lesson[]): Promise<readonly Task[]> {
  for (const { folder, name } of lessons) {
    const stray = exerciseNames(folder, 'hidden').find((hidden) => !exerciseNames(folder).includes(hidden))
    if (stray !== undefined) throw new PlainError(`${name} has hidden/${stray}.ts, but no checks/${stray}.ts.`)
  }
  return Promise.all(lessons.flatMap((lesson) => exerciseNames(lesson.folder).map((name) => taskOf(lesson, name))))
}

async function taskOf(lesson: Lesson, name: string): Promise<Task> {
  const parts = exerciseNames(lesson.folder, 'hidden').includes(name) ? ['checks', 'hidden'] : ['checks']
  const sources = parts.map((part) => `${part}/${name}.ts`)
  const exercises = await Promise.all(sources.map((source) => loadExercise(join(lesson.folder, source))))
  return { ...outlineOf(lesson.number, name, exercises), lesson, sources }
}

async function loadExercise(file: string): Promise<Exercise<unknown>> {
  const exported = await loadDefault(file)
  if (!isExercise(exported)) throw wrongDefault(file, 'an exercise, made with exercise', exported)
  return exported
}
