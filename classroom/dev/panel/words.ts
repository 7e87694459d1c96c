// States and events as the panel writes them.
import { isPlainObject } from '../../../core/protocol/message.js'
import { isIdentifier, show } from '../../../core/text/show.js'
import type { Step } from './event-log.js'

/** "key 'left'", "receive ['deal', 3], sent 'ready'". */
export function describeStep({ event, sent }: Pick<Step, 'event' | 'sent'>): string {
  return describeEvent(event) + (sent === undefined ? '' : `, sent ${show(sent)}`)
}

function describeEvent(event: Step['event']): string {
  switch (event?.type) {
    case undefined:
      return 'start'
    case 'tick':
    case 'update':
      return event.type
    case 'key':
    case 'release':
      return `${event.type} ${show(event.key)}`
    case 'mouse':
      return `mouse ${event.x}, ${event.y}, ${show(event.kind)}`
    case 'resize':
      return `resize ${event.width}, ${event.height}`
    case 'connect':
      return `connect ${show(event.me)}`
    case 'receive':
      return `receive ${show(event.message)}`
    case 'disconnect':
      return `disconnect ${show(event.reason)}`
  }
}

const COLUMNS = 40
const MOST_LINES = 300
const DEEPEST = 12

/** A state as a student would type it: on one line if it is short, or else a part to a line. A huge one is cut short. */
export function layOut(state: unknown): string {
  const lines: string[] = []
  let followsAtom = false

  function write(value: unknown, label: string, depth: number, comma: string): void {
    const opening = '  '.repeat(depth) + label
    const short = show(value, 200)
    const fits = opening.length + short.length <= COLUMNS || depth >= DEEPEST
    const parts = fits ? undefined : partsOf(value)
    if (parts === undefined) {
      // A list of numbers or strings fills its lines.
      const isAtom = label === '' && depth > 0 && typeof value !== 'object'
      const joined = `${lines.at(-1)} ${short}${comma}`
      if (isAtom && followsAtom && joined.length <= COLUMNS) lines[lines.length - 1] = joined
      else lines.push(opening + short + comma)
      followsAtom = isAtom
      return
    }

    lines.push(opening + parts.open)
    followsAtom = false
    let written = 0
    for (const [name, part] of parts.items) {
      if (lines.length >= MOST_LINES) break
      write(part, name, depth + 1, ',')
      written++
    }
    if (written < parts.count) lines.push(`${'  '.repeat(depth + 1)}… ${parts.count - written} more`)
    lines.push('  '.repeat(depth) + parts.close + comma)
    followsAtom = false
  }

  write(state, '', 0, '')
  return lines.join('\n')
}

/** A collection taken apart: its brackets, how many parts it has, and the first of them, each after its label. */
interface Parts {
  readonly open: string
  readonly close: string
  readonly count: number
  readonly items: readonly (readonly [string, unknown])[]
}

function partsOf(value: unknown): Parts | undefined {
  const list = (open: string, close: string, all: readonly unknown[]): Parts => ({
    open,
    close,
    count: all.length,
    items: Array.from(all.slice(0, MOST_LINES), (part) => ['', part]),
  })
  if (Array.isArray(value)) return list('[', ']', value)
  if (value instanceof Map) return list('new Map([', '])', [...value])
  if (value instanceof Set) return list('new Set([', '])', [...value])
  if (!isPlainObject(value)) return undefined
  const keys = Object.keys(value)
  const items = keys
    .slice(0, MOST_LINES)
    .map((key) => [`${isIdentifier(key) ? key : show(key)}: `, value[key]] as const)
  return { open: '{', close: '}', count: keys.length, items }
}
