/** The name in `names` that `written` is most likely a slip for, if any is close. */
export function nearestName(written: string, names: readonly string[]): string | undefined {
  if (written.length > 60) return undefined
  const allowed = written.length <= 4 ? 1 : 2
  return names
    .map((name) => ({ name, distance: editDistance(bare(written), bare(name)) }))
    .filter(({ distance }) => distance <= allowed)
    .sort((a, b) => a.distance - b.distance)[0]?.name
}

/** Case and punctuation are no difference at all: on-tick is onTick. */
const bare = (name: string): string => name.toLowerCase().replace(/[-_\s]/g, '')

/** How many letters must be added, removed, replaced or swapped with a neighbour to turn `a` into `b`. */
function editDistance(a: string, b: string): number {
  const table: number[][] = []
  const at = (i: number, j: number): number => table[i]?.[j] ?? Infinity
  for (let i = 0; i <= a.length; i++) {
    const row: number[] = [i]
    table.push(row)
    for (let j = 1; j <= b.length; j++) {
      const replace = at(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1)
      const swap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? at(i - 2, j - 2) + 1 : Infinity
      row.push(Math.min(at(i - 1, j) + 1, at(i, j - 1) + 1, replace, swap))
    }
  }
  return at(a.length, b.length)
}
