// Node passes sockets between processes one at a time, each after the last has been confirmed. Opening each as it comes
// would keep the next one waiting, so when a whole class joins at once, they are opened in groups.

/** A group is complete after a pause of so many milliseconds, or at this size. */
const GROUP = { pause: 5, size: 100 }

/** Gives a function that does a job once no other has come for a moment, together with those that came before it. */
export function gatherer(): (job: () => void) => void {
  const jobs: (() => void)[] = []
  const doAll = (): void => jobs.splice(0).forEach((job) => job())
  const pause = setTimeout(doAll, GROUP.pause)
  return (job) => (jobs.push(job) < GROUP.size ? void pause.refresh() : doAll())
}
