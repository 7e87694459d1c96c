// What QuickJS lacks, found in a universe's or a bot's files before anybody plays.
import { declarationOf, isVariable } from '../../../compile/mistakes/names.js'
import { fieldName, type Node, parentOf, parseAll, placeOf, within } from '../../../compile/mistakes/tree.js'
import type { Problem } from '../../../compile/problem.js'
import type { Source } from '../../../compile/source.js'

const TIMERS = `setTimeout setInterval setImmediate clearTimeout clearInterval clearImmediate queueMicrotask
  requestAnimationFrame`
const OUTSIDE = 'fetch process require XMLHttpRequest WebSocket window self document location localStorage navigator'
const OTHERS = `AbortController AbortSignal Atomics Blob BroadcastChannel Buffer CustomEvent Event EventTarget File
  FormData global Headers MessageChannel Request Response TextDecoder TextEncoder URL URLSearchParams
  WebAssembly Worker alert prompt confirm sessionStorage`

const advising = (names: string, advice: string): (readonly [string, string])[] =>
  names.split(/\s+/).map((name) => [name, advice])

/** The globals of Node and of browsers that a published universe or bot has not got, each with what to do instead. */
export const LACKING: ReadonlyMap<string, string> = new Map([
  ...advising(TIMERS, 'Use onTick.'),
  ...advising(OUTSIDE, 'Nothing outside the game can be reached.'),
  ...advising(OTHERS, 'If only the world needs it, move it to a file that only the world imports.'),
  ['Intl', 'Send the plain value, and let the world put it into words.'],
  ['structuredClone', 'A state never changes, so it needs no copy. Make the next one with { ...state }.'],
  ['crypto', 'Use Math.random.'],
])

/** These are there, but know no languages. */
const BY_LOCALE = /^(toLocale(String|DateString|TimeString)|localeCompare)$/

/** A 'remark' does not keep the game from being published. */
export function lacksIn(sources: readonly Source[]): readonly Problem[] {
  return parseAll(sources).flatMap((tree) => within(tree).flatMap(lackAt))
}

function lackAt(node: Node): readonly Problem[] {
  const method = node.type === 'MemberExpression' ? (fieldName(node) ?? '') : ''
  if (BY_LOCALE.test(method)) {
    const message = `On the server, ${method} knows no languages, so it may not give what it gives here.`
    return [{ kind: 'remark', message, place: placeOf(node) }]
  }
  const name = globalAt(node)
  const advice = LACKING.get(name ?? '')
  if (advice === undefined) return []
  const message = `A published universe or bot runs in QuickJS, which has no ${name}. ${advice}`
  return [{ kind: 'other', message, place: placeOf(node) }]
}

/** The name of the global that a node uses, as `fetch` and `globalThis.fetch` do. A type uses none. */
function globalAt(node: Node): string | undefined {
  if (node.type === 'MemberExpression') return globalAt(node.object) === 'globalThis' ? fieldName(node) : undefined
  const isType = /^TS(?!As|NonNull|Satisfies)|Import|Export(?!Default)/.test(parentOf(node)?.type ?? '')
  return isVariable(node) && !isType && declarationOf(node) === undefined ? node.name : undefined
}
