// QuickJS is the language and nothing more. Our libraries look for a few other names as they load.

const nothing = (): void => {}

const METHODS = 'log info debug warn error table dir assert count group groupEnd time timeEnd trace'.split(' ')

/** These go again before a student's code runs, so that it fails plainly if it uses one. */
const FOR_LOADING = { setTimeout: nothing, TextEncoder: Object, TextDecoder: Object }

Object.assign(globalThis, FOR_LOADING, { console: Object.fromEntries(METHODS.map((name) => [name, nothing])) })

export function removeStandIns(): void {
  // Nothing runs between steps, so a microtask never would.
  for (const name of [...Object.keys(FOR_LOADING), 'queueMicrotask']) Reflect.deleteProperty(globalThis, name)
}
