// How long `teachpack grade` takes over a class's submissions of one lesson.
//   node bench/grade/run.mjs [--submissions 100] [--lesson 3] [--jobs 2]
// No two submissions are alike, so none is marked from memory. One in twenty has an endless loop.
import { spawnSync } from 'node:child_process'
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { cpus, tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import Papa from 'papaparse'
import { removeScratch } from '../../dist/compile/node/scratch.js'
import { chooseLessons, lessonsIn } from '../../dist/classroom/grading/lessons.js'
import { tasksOf } from '../../dist/classroom/grading/tasks.js'

const { values } = parseArgs({
  options: {
    submissions: { type: 'string', default: '100' },
    lesson: { type: 'string', default: '3' },
    jobs: { type: 'string', default: '2' },
  },
})
const count = Number(values.submissions)
const [lesson] = chooseLessons(lessonsIn(), [values.lesson])
const tasks = await tasksOf([lesson])
const folder = mkdtempSync(join(tmpdir(), 'teachpack-bench-'))

/** Writes one student's work, and gives the points that it should earn. */
function submit(student) {
  const own = join(folder, 'class', `student ${student}`, lesson.name)
  cpSync(lesson.folder, own, { recursive: true, filter: (path) => !/(checks|solutions)$/.test(path) })
  const points = tasks.map((task, at) => {
    const isSolved = (student + at) % 4 !== 0
    const loops = student % 20 === 0 && at === 0
    const code = readFileSync(join(lesson.folder, isSolved ? 'solutions' : '', task.file), 'utf8')
    writeFileSync(join(own, task.file), `${code}export const STUDENT = ${student}\n${loops ? 'for (;;);' : ''}`)
    return isSolved && !loops ? task.checks.reduce((sum, check) => sum + check.points, 0) : 0
  })
  return points.reduce((sum, each) => sum + each)
}

try {
  const expected = Array.from({ length: count }, (_, at) => submit(at + 1))
  const bin = fileURLToPath(new URL('../../dist/classroom/bin.js', import.meta.url))
  const command = [bin, 'grade', 'class', '--csv', 'marks.csv', '--jobs', values.jobs]
  const start = performance.now()
  spawnSync(process.execPath, command, { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] })
  const seconds = (performance.now() - start) / 1000

  const { data } = Papa.parse(readFileSync(join(folder, 'marks.csv'), 'utf8'), { header: true })
  const right = expected.filter((points, at) => Number(data[at]?.Total) === points).length
  console.log(`${cpus()[0].model}, Node ${process.version}, ${values.jobs} at a time`)
  console.log(`${count} submissions of ${lesson.name} (${tasks.length} exercises): ${seconds.toFixed(1)} s`)
  console.log(`${right} of ${count} got the marks that they should`)
  process.exitCode = right === count ? 0 : 1
} finally {
  removeScratch(folder)
}
