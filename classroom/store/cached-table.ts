import type { Records } from './records.js'
import { Table } from './table.js'

/** A table that is read far more often than it is written, and so is kept in memory as well. */
export class CachedTable<T extends object> {
  private readonly table: Table<T>
  private values = new Map<string, T>()

  constructor(records: Records, kind: string, version: number) {
    this.table = new Table(records, kind, version)
  }

  /** A value that cannot be read is left as it is, and `onTrouble` hears why. */
  async load(onTrouble: (error: unknown) => void): Promise<void> {
    this.values = await this.table.all(onTrouble)
  }

  get(id: string): T | undefined {
    return this.values.get(id)
  }

  all(): ReadonlyMap<string, T> {
    return this.values
  }

  /** It is stored before it can be read. With undefined it is removed. */
  async change<Next extends T | undefined>(id: string, change: (value: T | undefined) => Next): Promise<Next> {
    const next = await this.table.change(id, change)
    if (next === undefined) this.values.delete(id)
    else this.values.set(id, next)
    return next
  }
}
