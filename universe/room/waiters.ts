/** Something that is waited for, and why, for whoever waits. */
export interface Wait {
  readonly reason: string
  /** It is asked often, so it must be quick. */
  isOver(): boolean
}

interface Waiter {
  readonly wait: Wait
  readonly over: () => void
  readonly notYet?: () => void
}

/** Those who wait for rooms that are not ready for them. */
export class Waiters {
  private readonly all = new Set<Waiter>()

  /** Gives the function that stops waiting. */
  add(waiter: Waiter): () => void {
    this.all.add(waiter)
    return () => void this.all.delete(waiter)
  }

  /** A wait that is over after so many milliseconds. */
  pause(milliseconds: number, reason: string): Wait {
    let isOver = false
    setTimeout(() => {
      isOver = true
      this.review()
    }, milliseconds)
    return { reason, isOver: () => isOver }
  }

  /** Lets those go on whose wait is over. */
  review(): void {
    for (const waiter of this.all) {
      if (!waiter.wait.isOver()) waiter.notYet?.()
      else if (this.all.delete(waiter)) waiter.over()
    }
  }
}
