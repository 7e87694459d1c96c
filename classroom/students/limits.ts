import { MEGABYTE, Refusal } from '../../editor/project/calls.js'
import type { Records } from '../store/records.js'

export interface WorkLimits {
  readonly projectMegabytes: number
  /** For each student. */
  readonly projects: number
  readonly storeMegabytes: number
}

export const DEFAULT_WORK_LIMITS: WorkLimits = { projectMegabytes: 5, projects: 100, storeMegabytes: 5000 }

/** A refusal that the instructor hears of too. */
export class OverLimit extends Refusal {
  constructor(
    message: string,
    readonly limit: keyof WorkLimits | 'games',
  ) {
    super(message)
  }
}

export async function checkRoomIn(records: Records, { storeMegabytes }: WorkLimits, bytes: number): Promise<void> {
  if ((await records.size()) + bytes <= storeMegabytes * MEGABYTE) return
  throw new OverLimit(`The server's ${storeMegabytes} MB for the class's work are used up.`, 'storeMegabytes')
}
