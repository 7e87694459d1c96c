// What the commands that keep running do with their terminal.
import { stopCompiler } from '../../compile/node/esbuild.js'

/** On Ctrl+C, or when the system asks the process to end, runs `close` and then exits. */
export function closeOnInterrupt(close: () => Promise<unknown>, exitCode = 0): void {
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void Promise.allSettled([close(), stopCompiler()]).then(() => process.exit(exitCode)))
}
