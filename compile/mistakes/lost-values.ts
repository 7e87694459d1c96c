// Values that are worked out and then go nowhere. To a beginner, making a thing often looks like doing it.
import type { Code, Finding } from './code.js'
import { changedBy, isOursAndPure, isPure } from './effects.js'
import { declarationOf, isUsed, ourNameOf, valueOf } from './names.js'
import {
  bare,
  calledName,
  functionAround,
  isFunction,
  isInside,
  type Node,
  outwardFrom,
  parentOf,
  quoted,
  returnsOf,
  within,
} from './tree.js'

export const lostValues = ({ nodes, inHandlers }: Code): readonly Finding[] =>
  nodes.flatMap((node) => {
    const isInHandler = inHandlers.has(node)
    return (
      unusedName(node, isInHandler) ??
      unusedResult(node, isInHandler) ??
      (isInHandler ? unreadChange(node) : undefined) ??
      []
    )
  })

/** What has to become of each of these for it to have any effect. */
const MUST_BE_RETURNED: Readonly<Record<string, string>> = {
  makeMail:
    'This mail is never sent. makeMail only makes it: a handler sends it by returning makeBundle(state, mails).',
  makeBundle: 'This bundle is never sent. makeBundle only makes it: a handler has to return it.',
  makePackage: 'This package is never sent. makePackage only makes it: a handler has to return it.',
  stopWith: 'This stops nothing. stopWith only makes a value: a handler has to return it.',
  ...Object.fromEntries(
    ['tone', 'melody', 'soundEffect', 'soundFile', 'withVolume'].map((name) => [
      name,
      `This sound is never played. ${name} only makes it: the clause toPlay has to return it.`,
    ]),
  ),
}

const adviceOn = (node: Node): string | undefined => {
  const name = node.type === 'CallExpression' ? ourNameOf(node.callee)?.name : undefined
  return name !== undefined && Object.hasOwn(MUST_BE_RETURNED, name) ? MUST_BE_RETURNED[name] : undefined
}

/** `const mails = …` or `const next = { ...state, x }`, and then no use of that name. */
function unusedName(node: Node, isInHandler: boolean): Finding | undefined {
  if (node.type !== 'VariableDeclarator' || node.id.type !== 'Identifier' || !node.init) return undefined
  const { id, init } = node
  const around = functionAround(node)
  if (around === undefined || isFunction(init) || id.name.startsWith('_') || isUsed(id, around)) return undefined
  const isNewValue = isInHandler && /^(Object|Array|Call)Expression$/.test(init.type) && isPure(init)
  const advice =
    within(init).map(adviceOn).find(Boolean) ?? (isNewValue ? 'Naming a value changes nothing.' : undefined)
  return advice === undefined ? undefined : { at: node, message: `Nothing uses ${id.name}. ${advice}` }
}

/** `x = x + 1`, as the last that a function does with its own `x`. */
function unreadChange(node: Node): Finding | undefined {
  const changed = node.type === 'CallExpression' ? undefined : changedBy(node)
  const [declared, around] = [changed && declarationOf(changed), functionAround(node)]
  if (!declared || !around || functionAround(declared) !== around || dropperOf(node) === undefined) return undefined
  const loops = outwardFrom(node).filter(({ type }) => /^(Do)?(While|For)/.test(type))
  const mayFollow = (other: Node): boolean => (other.start ?? 0) >= (node.end ?? 0) || functionAround(other) !== around
  const isRead =
    loops.some((loop) => loop.type === 'ForStatement' || !isInside(declared, loop)) ||
    within(around).some((other) => declarationOf(other) === declared && mayFollow(other))
  const message = `Nothing reads ${declared.name} after this. It belongs to this function, so its new value is lost: return that.`
  return isRead ? undefined : { at: node, message }
}

const isForEach = (node: Node | undefined): boolean => node?.type === 'CallExpression' && calledName(node) === 'forEach'

/** Whether an expression is a statement by itself, or is what the function given to forEach produces. */
function dropperOf(node: Node): 'statement' | 'forEach' | undefined {
  const parent = parentOf(node)
  if (parent?.type === 'ExpressionStatement') return isForEach(node) ? undefined : 'statement'
  const isBody = parent?.type === 'ArrowFunctionExpression' && parent.body === node && node.type !== 'BlockStatement'
  const around = isBody || parent?.type === 'ReturnStatement' ? functionAround(node) : undefined
  return around !== undefined && isForEach(parentOf(around)) ? 'forEach' : undefined
}

function unusedResult(node: Node, isInHandler: boolean): Finding | undefined {
  const dropper = dropperOf(node)
  const value = bare(node)
  if (dropper === undefined || (value.type === 'UnaryExpression' && value.operator === 'void')) return undefined
  const isOurs = value.type === 'CallExpression' && isOursAndPure(value.callee) && functionAround(node) !== undefined
  if (!isOurs && !(isInHandler && isPure(value) && givesSomething(value))) return undefined

  const at = within(value).find(adviceOn)
  const advice = at && adviceOn(at)
  const fate = dropper === 'forEach' ? ' forEach throws away what its function gives, where map would keep it.' : ''
  return { at: at ?? node, explains: [node], message: (advice ?? wordsFor(value)) + fate }
}

/** A function with nothing in it yet is no mistake of its caller's. */
function givesSomething(value: Node): boolean {
  const called = value.type === 'CallExpression' ? valueOf(value.callee) : undefined
  return (
    !isFunction(called) || called.body.type !== 'BlockStatement' || returnsOf(called).some(({ argument }) => argument)
  )
}

function wordsFor(value: Node): string {
  if (value.type === 'CallExpression') {
    const name = calledName(value) ?? 'This call'
    return ourNameOf(value.callee)?.from === 'teachpack/image' && !/^(is|image|color|pen)/.test(name)
      ? `Nothing uses what ${name} gives. It changes no picture: only the image that toDraw returns is shown.`
      : `Nothing uses what ${name} gives. It changes nothing: it only makes a new value, for you to return or to name.`
  }
  if (value.type === 'BinaryExpression' && value.operator.startsWith('=='))
    return `${quoted(value)} only compares, and nothing uses the answer. It changes nothing.`
  return `${quoted(value)} is worked out, and nothing uses the result. It changes nothing.`
}
