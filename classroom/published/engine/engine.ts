// QuickJS with our libraries loaded. That is done once in a thread, and each game starts from a copy.
import { readFile } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { MAX_STACK_SIZE, QuickJS, type Snapshot } from 'quickjs-wasi'

/** The scripts that go into QuickJS before a student's: inside/main.ts, and the modules of fp-ts and io-ts. */
export interface EngineScripts {
  readonly library: string
  readonly modules: string
}

export class Engine {
  private readonly wasm: Promise<WebAssembly.Module>
  private readonly snapshots = new Map<boolean, Promise<Snapshot>>()

  constructor(private readonly scripts: EngineScripts) {
    const file = createRequire(import.meta.url).resolve('quickjs-wasi/quickjs.wasm')
    this.wasm = readFile(file).then((bytes) => WebAssembly.compile(bytes))
  }

  /** An instance with a memory of its own. It is given no files, sockets or environment: only a clock and random bytes. */
  async copy(needsModules: boolean, interruptHandler: () => boolean): Promise<QuickJS> {
    const snapshot = this.snapshots.get(needsModules) ?? this.load(needsModules)
    this.snapshots.set(needsModules, snapshot)
    return QuickJS.restore(await snapshot, { ...(await this.options()), interruptHandler })
  }

  private async options(): Promise<{ wasm: WebAssembly.Module; maxStackSize: number }> {
    return { wasm: await this.wasm, maxStackSize: MAX_STACK_SIZE }
  }

  private async load(needsModules: boolean): Promise<Snapshot> {
    const vm = await QuickJS.create(await this.options())
    if (needsModules) vm.evalCode(this.scripts.modules, 'modules').dispose()
    vm.evalCode(this.scripts.library, 'teachpack').dispose()
    vm.runGC()
    const snapshot = vm.snapshot()
    vm.dispose()
    return snapshot
  }
}
