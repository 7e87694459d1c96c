import { readFileSync } from 'node:fs'

/** What Linux says of a process: its group, and the processor time that it has used. */
export function statOf(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/.*\) /, '').split(' ').map(Number)
  return { group: fields[2], seconds: (fields[11] + fields[12]) / 100 }
}
