import { kindOf } from '../kind.js'
import { isIdentifier, show } from './show.js'

const WIDTH = 52
const DEEPEST = 12
const LONGEST_TEXT = 400

/** A container taken apart: its brackets, how many parts it has, and each with what is written before it. */
interface Opened {
  readonly open: string
  readonly close: string
  readonly size: number
  readonly parts: Iterable<readonly [label: string, part: unknown]>
}

/**
 * A value as a student would type it, over about `mostLines` lines at most. Of a long list it shows the start, so
 * that what follows the list is seen too. Like `show`, it is safe on anything.
 */
export function outline(value: unknown, mostLines = 400): string {
  const lines: string[] = []

  function write(label: string, part: unknown, depth: number, allowed: number): void {
    const indent = '  '.repeat(depth)
    const comma = depth === 0 ? '' : ','
    const brief = show(part, typeof part === 'string' ? LONGEST_TEXT : WIDTH)
    const fits = brief.length <= WIDTH && !brief.includes('…')
    const opened = fits || depth >= DEEPEST || allowed < 3 ? undefined : openUp(part)
    if (opened === undefined) return void lines.push(`${indent}${label}${brief}${comma}`)

    const last = lines.push(`${indent}${label}${opened.open}`) + allowed - 2
    let written = 0
    let mayShareLine = false
    for (const [name, inner] of opened.parts) {
      const left = last - lines.length
      if (left <= 0) break
      const isLast = ++written === opened.size
      const isSmall = name === '' && (typeof inner !== 'object' || inner === null)
      const longer = isSmall && mayShareLine ? `${lines.at(-1)} ${show(inner, WIDTH)},` : undefined
      if (longer !== undefined && longer.length <= WIDTH) lines[lines.length - 1] = longer
      else write(name, inner, depth + 1, isLast ? left : Math.ceil(left * 0.6))
      mayShareLine = isSmall
    }
    if (written < opened.size) lines.push(`${indent}  … ${opened.size - written} more`)
    lines.push(`${indent}${opened.close}${comma}`)
  }

  write('', value, 0, mostLines)
  return lines.join('\n')
}

function openUp(value: unknown): Opened | undefined {
  if (typeof value !== 'object' || value === null || kindOf(value) === 'Image') return undefined
  if (Array.isArray(value)) return { open: '[', close: ']', size: value.length, parts: unlabelled(value) }
  if (value instanceof Set) return { open: 'new Set([', close: '])', size: value.size, parts: unlabelled(value) }
  if (value instanceof Map) return { open: 'new Map([', close: '])', size: value.size, parts: unlabelled(value) }
  const keys = Object.keys(value)
  return keys.length === 0 ? undefined : { open: '{', close: '}', size: keys.length, parts: fields(value, keys) }
}

function* unlabelled(items: Iterable<unknown>): Opened['parts'] {
  for (const item of items) yield ['', item]
}

function* fields(object: object, keys: readonly string[]): Opened['parts'] {
  for (const key of keys) yield [`${isIdentifier(key) ? key : show(key, 40)}: `, Reflect.get(object, key)]
}
