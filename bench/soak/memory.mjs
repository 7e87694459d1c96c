// The memory that this process uses.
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
