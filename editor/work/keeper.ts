// Keeps a document in this browser, and the same in every tab that has it open.
import { signal } from '@preact/signals'
import * as Y from 'yjs'
import type { BrowserStore } from './browser-store.js'
import { makeId } from './identity.js'

/** The origins of changes that need not be sent to the server, or written here. */
export const FROM_SERVER = Symbol('from the server')
const FROM_STORE = Symbol('from the store')
const FROM_TAB = Symbol('from another tab')
const SENT_FROM_TAB = Symbol('from the server, through another tab')

export const isOnServer = (origin: unknown): boolean => origin === FROM_SERVER || origin === SENT_FROM_TAB

interface TabNews {
  readonly update: Uint8Array
  readonly stamp: string | undefined
}

export class Keeper {
  /** Whether the browser's storage took the latest change. */
  readonly isKept = signal(true)
  /** The stamps of the changes that the document has, and the server may not. */
  private stamps = new Set<string | undefined>()
  private readonly tabs: BroadcastChannel

  constructor(
    private readonly project: string,
    private readonly doc: Y.Doc,
    private readonly store: BrowserStore,
    student: string,
  ) {
    this.tabs = new BroadcastChannel(`teachpack.work.${student}.${project}`)
    this.tabs.addEventListener('message', ({ data }: MessageEvent<TabNews>) => {
      this.stamps.add(data.stamp)
      Y.applyUpdate(doc, data.update, data.stamp === undefined ? SENT_FROM_TAB : FROM_TAB)
    })
    doc.on('update', (update: Uint8Array, origin: unknown) => {
      if (origin !== FROM_STORE && origin !== FROM_TAB && origin !== SENT_FROM_TAB) this.keep(update, origin)
    })
    doc.on('destroy', () => this.tabs.close())
  }

  /** Fills the document from the browser's storage. If that cannot be read it stays empty, and nothing is erased. */
  async load(): Promise<void> {
    try {
      this.stamps.add(await this.store.unsentStamp(this.project))
      const update = await this.store.read(this.project)
      if (update !== undefined) Y.applyUpdate(this.doc, update, FROM_STORE)
    } catch {
      this.stamps.clear()
      this.isKept.value = false
    }
  }

  /** The server has all that the document has. */
  async confirm(): Promise<void> {
    const { stamps } = this
    this.stamps = new Set()
    await this.store.confirm(this.project, stamps).catch(() => {})
  }

  private keep(update: Uint8Array, origin: unknown): void {
    // A change is of no use without those before it, so after a failure the whole is written.
    const isWhole = !this.isKept.peek()
    const stamp = origin === FROM_SERVER && !isWhole ? undefined : makeId()
    this.stamps.add(stamp)
    this.tabs.postMessage({ update, stamp } satisfies TabNews)
    this.store.append(this.project, isWhole ? Y.encodeStateAsUpdate(this.doc) : update, stamp).then(
      () => isWhole && (this.isKept.value = true),
      () => (this.isKept.value = false),
    )
  }
}
