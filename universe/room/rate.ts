/** Gives a function that says yes at most `perSecond` times a second. A quiet second's worth may be spent at once. */
export function rateLimiter(perSecond: number, now: () => number = () => performance.now()): () => boolean {
  let allowance = perSecond
  let last = now()
  return () => {
    const time = now()
    allowance = Math.min(perSecond, allowance + ((time - last) / 1000) * perSecond)
    last = time
    if (allowance < 1) return false
    allowance--
    return true
  }
}
