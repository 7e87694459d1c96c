import type { Records } from './records.js'
import { Table } from './table.js'
import { Turns } from './turns.js'

/** A table that is read far more often than it is written, and so is kept in memory as well. */
export class CachedTable<T extends object> {
  private readonly table: Table<T>
  private readonly turns = new Turns()
  private readonly values = new Map<string, T>()

  /** `onChange` hears of each change, whichever server made it. */
  constructor(
    protected readonly records: Records,
    private readonly kind: string,
    version: number,
    private readonly onChange?: (before: T | undefined, after: T | undefined) => Promise<void>,
  ) {
    this.table = new Table(records, kind, version)
  }

  /** A value that cannot be read is left as it is, and `onTrouble` hears why. */
  async load(onTrouble: (error: unknown) => void): Promise<void> {
    const fetch = (id: string): Promise<unknown> => this.keep(id, () => this.table.get(id))
    const everyId = async (): Promise<Set<string>> =>
      new Set([...this.values.keys(), ...(await this.records.ids(this.kind))])
    this.records.watch(this.kind, async (changed) => {
      for (const id of changed === undefined ? await everyId() : [changed]) await fetch(id)
    })
    for (const id of await everyId()) await fetch(id).catch(onTrouble)
  }

  get(id: string): T | undefined {
    return this.values.get(id)
  }

  all(): ReadonlyMap<string, T> {
    return this.values
  }

  /** It is stored before it can be read. With undefined it is removed. */
  change<Next extends T | undefined>(id: string, change: (value: T | undefined) => Next): Promise<Next> {
    return this.keep(id, () => this.table.change(id, change))
  }

  private keep<Next extends T | undefined>(id: string, find: () => Promise<Next>): Promise<Next> {
    return this.turns.take(id, async () => {
      const next = await find()
      const before = this.values.get(id)
      if (next === undefined) this.values.delete(id)
      else this.values.set(id, next)
      await this.onChange?.(before, next)
      return next
    })
  }
}
