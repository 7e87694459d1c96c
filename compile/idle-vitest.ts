// What `import ... from 'vitest'` gives outside a test. A file may keep its examples beside its code: they do nothing.

/** Each of its properties, and whatever it is called with, gives it again. It calls no function that it is given. */
const idle: unknown = new Proxy(function () {}, {
  // With a `then`, it would be taken for a promise that is never settled.
  get: (_, name) => (name === 'then' ? undefined : name === Symbol.toPrimitive ? () => '' : idle),
  apply: () => idle,
})

export { idle as test, idle as it, idle as describe, idle as suite, idle as bench }
export { idle as expect, idle as assert, idle as should, idle as chai, idle as createExpect }
export { idle as expectTypeOf, idle as assertType, idle as vi, idle as vitest, idle as inject, idle as recordArtifact }
export { idle as beforeAll, idle as beforeEach, idle as afterAll, idle as afterEach }
export { idle as aroundAll, idle as aroundEach, idle as onTestFailed, idle as onTestFinished }
