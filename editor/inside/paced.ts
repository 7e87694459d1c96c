/**
 * Like oncePerFrame, for a worker. The work is done at once, and then not again until `rested` has settled. So a
 * worker never sends more than the editor has drawn.
 */
export const pacedBy =
  (rested: () => Promise<unknown>) =>
  (work: () => void): (() => void) => {
    let isDue = false
    let isResting = false
    function go(): void {
      if (!isDue || isResting) return
      isDue = false
      isResting = true
      void rested().then(() => {
        isResting = false
        go()
      })
      work()
    }
    return () => {
      if (!isDue) queueMicrotask(go)
      isDue = true
    }
  }
