// One student's projects in this browser, in an IndexedDB database of their own.
import { type DBSchema, deleteDB, type IDBPDatabase, openDB } from 'idb'
import * as Y from 'yjs'
import type { Listing } from '../project/calls.js'
import { docFrom } from '../project/document.js'

const VERSION = 1

interface Schema extends DBSchema {
  listings: { key: string; value: Listing }
  updates: { key: number; value: { project: string; update: Uint8Array }; indexes: { project: string } }
  /** For each project that has changes which the server has not confirmed, a stamp of the latest. */
  unsent: { key: string; value: string }
}

/** Every call throws if the browser's storage is full or switched off. */
export class BrowserStore {
  private readonly name: string
  private connection: Promise<IDBPDatabase<Schema>> | undefined
  private isErased = false

  constructor(student: string) {
    this.name = `teachpack.work.${student}`
  }

  async listings(): Promise<readonly Listing[]> {
    return (await this.db()).getAll('listings')
  }

  async list(listing: Listing): Promise<void> {
    await (await this.db()).put('listings', listing)
  }

  /** The project as one update, if it is here. It is left as one, so that it is quick to read next time. */
  async read(project: string): Promise<Uint8Array | undefined> {
    const db = await this.db()
    const reading = db.transaction('updates').store.index('project')
    const [keys, rows] = await Promise.all([reading.getAllKeys(project), reading.getAll(project)])
    if (rows.length <= 1) return rows[0]?.update
    const update = Y.encodeStateAsUpdate(docFrom(rows.map((row) => row.update)))
    const { store, done } = db.transaction('updates', 'readwrite')
    // If this fails the rows are as they were.
    await Promise.all([done, store.add({ project, update }), ...keys.map((key) => store.delete(key))]).catch(() => {})
    return update
  }

  /** With a `stamp`, the project counts as unsent until `confirm` is given that stamp. */
  async append(project: string, update: Uint8Array, stamp?: string): Promise<void> {
    const writing = (await this.db()).transaction(['updates', 'unsent'], 'readwrite')
    const requests: Promise<unknown>[] = [writing.done, writing.objectStore('updates').add({ project, update })]
    if (stamp !== undefined) requests.push(writing.objectStore('unsent').put(stamp, project))
    // Without this the browser waits for more, and a tab that closes meanwhile has written nothing.
    writing.commit()
    await Promise.all(requests)
  }

  async unsentStamp(project: string): Promise<string | undefined> {
    return (await this.db()).get('unsent', project)
  }

  async unsentProjects(): Promise<readonly string[]> {
    return (await this.db()).getAllKeys('unsent')
  }

  async confirm(project: string, stamps: ReadonlySet<string | undefined>): Promise<void> {
    const { store, done } = (await this.db()).transaction('unsent', 'readwrite')
    await Promise.all([
      done,
      store.get(project).then((stamp) => (stamps.has(stamp) ? store.delete(project) : undefined)),
    ])
  }

  async remove(project: string): Promise<void> {
    const writing = (await this.db()).transaction(['listings', 'updates', 'unsent'], 'readwrite')
    const updates = writing.objectStore('updates')
    await Promise.all([
      writing.done,
      writing.objectStore('listings').delete(project),
      writing.objectStore('unsent').delete(project),
      updates
        .index('project')
        .getAllKeys(project)
        .then((keys) => Promise.all(keys.map((key) => updates.delete(key)))),
    ])
  }

  async erase(): Promise<void> {
    this.isErased = true
    await deleteDB(this.name)
  }

  private async db(): Promise<IDBPDatabase<Schema>> {
    if (this.isErased && this.connection === undefined) throw new Error('This student has signed out.')
    const forget = (): void => (this.connection = undefined)
    this.connection ??= openDB<Schema>(this.name, VERSION, {
      upgrade(db) {
        db.createObjectStore('listings', { keyPath: 'id' })
        db.createObjectStore('updates', { autoIncrement: true }).createIndex('project', 'project')
        db.createObjectStore('unsent')
      },
      blocking: (_from, _to, event) => {
        ;(event.target as IDBDatabase).close()
        this.isErased = true
        forget()
      },
      terminated: forget,
    })
    this.connection.catch(forget)
    return this.connection
  }
}
