import { printableLines, show } from '../../core/text/show.js'

const METHODS = ['log', 'info', 'debug', 'warn', 'error', 'table', 'dir'] as const
const LONGEST_LINE = 1000

/** Has `listener` hear of each call of console.log and its like. Unless `only`, they still reach the browser's own tools. */
export function hearConsole(console: Console, listener: (line: () => string) => void, { only = false } = {}): void {
  for (const method of METHODS) {
    const original = console[method].bind(console) as (...values: unknown[]) => void
    console[method] = (...values: unknown[]) => {
      listener(() => lineOf(values))
      if (!only) original(...values)
    }
  }
}

/** Text is printed as it is, with any %s filled in, and any other value as a student would type it. */
function lineOf(values: readonly unknown[]): string {
  const [first, ...rest] = values.length === 0 ? [''] : values
  const fill = (mark: string): string => {
    if (rest.length === 0) return mark
    const value = rest.shift()
    return mark === '%c' ? '' : wordsFor(value)
  }
  const opening = typeof first === 'string' ? first.replace(/%[sdifoOc]/g, fill) : wordsFor(first)
  const line = [opening, ...rest.map(wordsFor)].join(' ')
  return printableLines(line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line)
}

function wordsFor(value: unknown): string {
  try {
    return typeof value === 'string' ? value.replaceAll('\t', '  ') : show(value, LONGEST_LINE / 2)
  } catch {
    return 'a value that cannot be shown' // A getter threw. Printing must not be what makes a handler fail.
  }
}
