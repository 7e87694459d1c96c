// In Node, a fault gets its handler's line, a search minds the heap, and a picture of a difference is saved. A page does
// without those, so nothing in testing/ imports Node's modules.
const builtIn = (globalThis as Partial<typeof globalThis>).process?.getBuiltinModule

/** Node's own modules, or undefined in a page. */
export const node = builtIn && {
  crypto: builtIn('node:crypto'),
  fs: builtIn('node:fs'),
  os: builtIn('node:os'),
  path: builtIn('node:path'),
  v8: builtIn('node:v8'),
}
