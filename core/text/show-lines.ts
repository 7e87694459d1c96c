import { partsOf, show } from './show.js'

/** A value that is longer than this is taken apart. */
const WIDEST = 52
const DEEPEST = 12
const LONGEST_TEXT = 400

/** About how many lines there is room for, and how many characters on each. */
interface Space {
  readonly lines?: number
  readonly columns?: number
}

/**
 * Like `show`, with a part to a line wherever one line is too short. It is as safe: of a long list it shows the
 * start, so that what follows the list is seen too.
 */
export function showLines(value: unknown, { lines: mostLines = 400, columns = Infinity }: Space = {}): string {
  const lines: string[] = []

  function write(label: string, part: unknown, depth: number, allowed: number): void {
    const indent = '  '.repeat(depth)
    const comma = depth === 0 ? '' : ','
    const brief = show(part, typeof part === 'string' ? LONGEST_TEXT : WIDEST)
    const line = `${indent}${label}${brief}${comma}`
    const fits = brief.length <= WIDEST && line.length <= columns && !brief.includes('…')
    const parts = fits || depth >= DEEPEST || allowed < 3 ? undefined : partsOf(part)
    if (parts === undefined || parts.size === 0) return void lines.push(line)

    const last = lines.push(`${indent}${label}${parts.open}`) + allowed - 2
    let written = 0
    let mayShareLine = false
    for (const [name, inner] of parts.items) {
      const left = last - lines.length
      if (left <= 0) break
      const isLast = ++written === parts.size
      // A list of numbers or strings fills its lines.
      const isSmall = name === '' && (typeof inner !== 'object' || inner === null)
      const longer = isSmall && mayShareLine ? `${lines.at(-1)} ${show(inner, WIDEST)},` : undefined
      if (longer !== undefined && longer.length <= Math.min(WIDEST, columns)) lines[lines.length - 1] = longer
      else write(name, inner, depth + 1, isLast ? left : Math.ceil(left * 0.6))
      mayShareLine = isSmall
    }
    if (written < parts.size) lines.push(`${indent}  … ${parts.size - written} more`)
    lines.push(`${indent}${parts.close}${comma}`)
  }

  write('', value, 0, mostLines)
  return lines.join('\n')
}
