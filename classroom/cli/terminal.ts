// What the commands that keep running do with their terminal.
import { describeReport, rationed, type Report } from '../../universe/room/reports.js'
import { stopCompiler } from '../../compile/node/esbuild.js'
import { locateFault } from '../../compile/node/load.js'
import { watchForEndlessLoops } from './watchdog/start.js'

/** A report whose fault, if it has one, has the student's line. */
export const located = (report: Report): Report =>
  report.fault === undefined ? report : { ...report, fault: locateFault(report.fault) }

/** Prints a server's reports, without flooding the terminal. */
export const reportsToTerminal = (): ((report: Report) => void) =>
  rationed((report) => console.error(describeReport(located(report))))

/** On Ctrl+C, or when the system asks the process to end, runs `close` and then exits. An endless loop ends it too. */
export function closeOnInterrupt(close: () => Promise<unknown>, exitCode = 0): void {
  watchForEndlessLoops()
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void Promise.allSettled([close(), stopCompiler()]).then(() => process.exit(exitCode)))
}
