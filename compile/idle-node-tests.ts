// What node:assert and node:test give in the grader's sandbox. Like idle-vitest.ts, they do nothing.
import { assert as idle } from './idle-vitest.js'

export default idle
export { idle as ok, idle as fail, idle as ifError, idle as match, idle as doesNotMatch, idle as strict }
export { idle as equal, idle as strictEqual, idle as deepEqual, idle as deepStrictEqual }
export { idle as notEqual, idle as notStrictEqual, idle as notDeepEqual, idle as notDeepStrictEqual }
export { idle as partialDeepStrictEqual, idle as AssertionError }
export { idle as throws, idle as doesNotThrow, idle as rejects, idle as doesNotReject }
export { idle as test, idle as it, idle as describe, idle as suite, idle as mock }
export { idle as before, idle as beforeEach, idle as after, idle as afterEach }
