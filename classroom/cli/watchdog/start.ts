import { Worker } from 'node:worker_threads'
import { inPackage } from '../../../compile/node/installation.js'

/**
 * A handler that never returns holds the whole process, which then cannot even hear Ctrl+C. So a second thread listens
 * for this one's heartbeat. If that stops while the student's code is running, it names the line and ends the process.
 */
export function watchForEndlessLoops(): void {
  const beats = new Int32Array(new SharedArrayBuffer(4))
  setInterval(() => Atomics.add(beats, 0, 1), 1000).unref()
  const watchdog = new Worker(inPackage('dist/classroom/cli/watchdog/thread.js'), { workerData: beats, execArgv: [] })
  // A Node.js with no inspector does without.
  watchdog.on('error', () => {}).unref()
}
