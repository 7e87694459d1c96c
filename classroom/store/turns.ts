/** Runs tasks one at a time for each name, in the order in which they came. */
export class Turns {
  private readonly last = new Map<string, Promise<unknown>>()

  take<T>(name: string, task: () => T | Promise<T>): Promise<T> {
    const result = (this.last.get(name) ?? Promise.resolve()).then(task)
    const forget = (): void => {
      if (this.last.get(name) === over) this.last.delete(name)
    }
    const over: Promise<unknown> = result.then(forget, forget)
    this.last.set(name, over)
    return result
  }

  /** Settles when every task so far is over. */
  async idle(): Promise<void> {
    while (this.last.size > 0) await Promise.all(this.last.values())
  }
}
