// In Node, a fault gets its handler's line, a search minds the heap, and a picture of a difference is saved. A page has
// other ways, so nothing in testing/ imports Node's modules.
const system = (globalThis as Partial<typeof globalThis>).process

/** Node's own modules, or undefined in a page. */
export const node = system?.getBuiltinModule && {
  crypto: system.getBuiltinModule('node:crypto'),
  fs: system.getBuiltinModule('node:fs'),
  os: system.getBuiltinModule('node:os'),
  path: system.getBuiltinModule('node:path'),
  v8: system.getBuiltinModule('node:v8'),
}
