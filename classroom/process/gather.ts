/** Sending costs much more than what is sent, so all that is given in one go travels together, in order. */
export function gathering<T>(send: (items: readonly T[]) => void): (item: T) => void {
  const gathered: T[] = []
  return (item) => {
    if (gathered.push(item) === 1) queueMicrotask(() => send(gathered.splice(0)))
  }
}
