// The global names that a student's code finds. Node's --frozen-intrinsics has already frozen the language's own objects.
import { format } from 'node:util'
import { runInNewContext } from 'node:vm'

/** Beside the language's own globals, these are kept. None of them reaches outside the process. */
const KEPT = `global structuredClone queueMicrotask setTimeout clearTimeout setInterval clearInterval setImmediate
  clearImmediate performance crypto TextEncoder TextDecoder URL URLSearchParams Buffer atob btoa __guard __examples`.split(
  /\s+/,
)

interface Hooks {
  /** More globals, by name: the `test` and `expect` of examples that import nothing. */
  readonly added: object
  readonly print: (text: string) => void
  /** Gets the call that tried to end the process. */
  readonly exit: (call: string) => void
}

/** Takes away the globals that lead to the system or the network, and makes the rest read-only. */
export function lockGlobals({ added, print, exit }: Hooks): void {
  const global = globalThis as Record<string, unknown>
  const log = (...values: readonly unknown[]): void => print(`${format(...values)}\n`)
  const stream = Object.freeze({ write: (text: unknown) => (print(String(text)), true) })
  const ending = (name: string) => (code?: unknown) => exit(`process.${name}(${typeof code === 'number' ? code : ''})`)
  const { platform, arch, version, versions, config, env } = process
  const folder = process.cwd()

  const standIns: Record<string, unknown> = {
    console: Object.freeze(Object.fromEntries(Object.keys(console).map((name) => [name, log]))),
    // The canvas packages ask what system they are on when the first picture is drawn.
    process: Object.freeze({
      platform,
      arch,
      version,
      versions: Object.freeze({ ...versions }),
      config,
      env: Object.freeze({ ...env }),
      cwd: () => folder,
      stdout: stream,
      stderr: stream,
      exit: ending('exit'),
      reallyExit: ending('reallyExit'),
      abort: ending('abort'),
      kill: ending('kill'),
    }),
    // A step replaces Math.random while a handler runs, so that one function must stay writable.
    Math: Object.seal(Object.create(Math, { random: { value: Math.random, writable: true } })),
  }

  // Node loads some globals when they are first looked at, so those that go are deleted unseen.
  const language = runInNewContext('Object.getOwnPropertyNames(globalThis)') as readonly string[]
  for (const name of Object.getOwnPropertyNames(global)) {
    if (Object.hasOwn(standIns, name) || language.includes(name) || KEPT.includes(name)) {
      const value = Object.hasOwn(standIns, name) ? standIns[name] : global[name]
      Reflect.defineProperty(global, name, { value, writable: false, configurable: false })
    } else Reflect.deleteProperty(global, name)
  }
  for (const [name, value] of Object.entries(added)) Reflect.defineProperty(global, name, { value: value as unknown })
}
