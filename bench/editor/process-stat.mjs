import { readFileSync } from 'node:fs'

/** What Linux says of a process: its group, the processor time that it has used, and that of its ended children. */
export function statOf(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').replace(/.*\) /, '').split(' ').map(Number)
  return { group: fields[2], seconds: (fields[11] + fields[12]) / 100, ended: (fields[13] + fields[14]) / 100 }
}

/** The processor time of a process and all its children, past and present. */
export function familySeconds(pid) {
  const { seconds, ended } = statOf(pid)
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, 'utf8').split(' ').filter(Boolean)
  try {
    const total = children.reduce((sum, child) => sum + statOf(child).seconds, seconds + ended)
    if (statOf(pid).ended === ended) return total
  } catch (error) {
    if (!['ENOENT', 'ESRCH'].includes(error.code)) throw error
  }
  // A child ended while they were being read.
  return familySeconds(pid)
}
