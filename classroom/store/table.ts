import { checkVersion, type Entries, type Records } from './records.js'

/** The records of one kind, each of which is a single value with the version of its format. */
export class Table<T extends object> {
  constructor(
    private readonly records: Records,
    private readonly kind: string,
    private readonly version: number,
  ) {}

  async get(id: string): Promise<T | undefined> {
    return this.valueIn(id, await this.records.read([this.kind, id]))
  }

  /** Every value, by its id. One that cannot be read is left out, and `onTrouble` hears why. */
  async all(onTrouble: (error: unknown) => void): Promise<Map<string, T>> {
    const values = new Map<string, T>()
    for (const id of await this.records.ids(this.kind)) {
      const value = await this.get(id).catch(onTrouble)
      if (value !== undefined) values.set(id, value)
    }
    return values
  }

  remove(id: string): Promise<void> {
    return this.records.update([this.kind, id], () => [])
  }

  /** Changes a value in one step, and gives what it has become. With undefined it is removed. */
  async change<Next extends T | undefined>(id: string, change: (value: T | undefined) => Next): Promise<Next> {
    let next: T | undefined
    await this.records.update([this.kind, id], (entries) => {
      const value = this.valueIn(id, entries)
      next = change(value)
      return next === value ? entries : next === undefined ? [] : [{ version: this.version, ...next }]
    })
    return next as Next
  }

  private valueIn(id: string, [entry]: Entries): T | undefined {
    if (entry === undefined) return undefined
    checkVersion([this.kind, id], entry, this.version)
    return entry as T
  }
}
