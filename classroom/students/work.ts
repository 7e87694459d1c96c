import type { Records } from '../store/records.js'
import { Attendance } from './attendance.js'
import { Guesses } from './guesses.js'
import type { WorkLimits } from './limits.js'
import { OpenProjects, type Projects } from './open-projects.js'
import { Students } from './students.js'

/** A server's students and their projects. */
export interface Work {
  readonly students: Students
  readonly projects: Projects
  readonly guesses: Guesses
  readonly attendance: Attendance
}

export const workIn = (records: Records, limits: WorkLimits): Work => ({
  students: new Students(records, limits),
  projects: new OpenProjects(records, limits),
  guesses: new Guesses(),
  attendance: new Attendance(),
})
