// Memory in use. The server loads this file too, and then answers each message from the soak with its own figures.
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'

setFlagsFromString('--expose-gc')
const collectGarbage = runInNewContext('gc')

/** In megabytes: what is still held after a garbage collection, and the size of the whole process. */
export function memoryNow() {
  collectGarbage()
  const { heapUsed, external, rss } = process.memoryUsage()
  return { held: (heapUsed + external) / 1e6, resident: rss / 1e6 }
}

if (process.send !== undefined) {
  process.on('message', () => process.send(memoryNow()))
  // A soak that is itself killed leaves no server behind.
  process.on('disconnect', () => process.exit(1))
}
