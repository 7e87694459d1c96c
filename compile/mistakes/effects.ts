// Whether running some code can do anything besides giving a value. In doubt, it can.
import type * as b from '@babel/types'
import { declarationOf, ourNameOf, reachedFrom, valueOf } from './names.js'
import { calledName, isFunction, isInside, type Node, rootOf, within } from './tree.js'

const words = (text: string): ReadonlySet<string | undefined> => new Set(text.split(/\s+/))

const TAKE_A_FUNCTION = words('map flatMap filter find findLast findIndex some every reduce toSorted forEach')
const GIVE_A_VALUE =
  words(`concat slice with toReversed toSpliced flat join at includes indexOf split replace replaceAll
  trim toUpperCase toLowerCase padStart padEnd repeat startsWith endsWith toFixed toString`)
const CHANGE_THEIR_OBJECT = words('push pop shift unshift splice sort reverse fill add delete clear')

/** Whether a function is one of teachpack's, and does nothing but give a value. */
export function isOursAndPure(node: Node): boolean {
  const ours = ourNameOf(node)
  return ours !== undefined && !/\/(node|browser|testing)$/.test(ours.from) && !/^(save|bitmap)/.test(ours.name)
}

const isKnown = (node: Node): boolean => isFunction(valueOf(node)) || isOursAndPure(node)

const globalIn = (callee: Node): string | undefined => {
  const root = rootOf(callee)
  return root.type === 'Identifier' && declarationOf(root) === undefined ? root.name : undefined
}

/** Whether a call runs only what is pure, and the student's own functions. */
function isTame(call: b.CallExpression): boolean {
  const [global, name, [first]] = [globalIn(call.callee), calledName(call), call.arguments]
  if (global !== undefined) return ['Math', 'String', 'Number', 'Boolean'].includes(global)
  if (isKnown(call.callee)) return true
  if (call.callee.type !== 'MemberExpression') return false
  return GIVE_A_VALUE.has(name) || (TAKE_A_FUNCTION.has(name) && (first === undefined || isKnown(first)))
}

/** What a node changes, if it is an assignment or a call such as `list.push(1)`. */
export function changedBy(node: Node): Node | undefined {
  if (node.type === 'AssignmentExpression') return node.left
  if (node.type === 'UpdateExpression' || (node.type === 'UnaryExpression' && node.operator === 'delete'))
    return node.argument
  const isChange = node.type === 'CallExpression' && CHANGE_THEIR_OBJECT.has(calledName(node))
  return isChange && node.callee.type === 'MemberExpression' ? node.callee : undefined
}

const UNKNOWABLE = /^(Throw|Await|Yield|New|TaggedTemplate|OptionalCall|Import)(Statement|Expression)$/

/** Whether some code only works out a value. It may have variables of its own. */
export function isPure(code: Node): boolean {
  return [...reachedFrom([code])].every((part) =>
    within(part).every((node) => {
      const changed = changedBy(node)
      if (changed === undefined) return node.type === 'CallExpression' ? isTame(node) : !UNKNOWABLE.test(node.type)
      const declared = declarationOf(changed)
      return declared !== undefined && isInside(declared, part)
    }),
  )
}

/** Whether some code reaches nothing outside the program but the console: no page, no sound and no network. */
export function keepsToItself(code: Node): boolean {
  const isOwn = (node: Node): boolean => {
    const changed = changedBy(node)
    if (changed !== undefined) return globalIn(changed) === undefined
    return node.type !== 'CallExpression' || isTame(node) || globalIn(node.callee) === 'console'
  }
  return [...reachedFrom([code])].every((part) => within(part).every(isOwn))
}
