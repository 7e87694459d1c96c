// Attempts to change a world or a universe by some other way than returning its next state.
import type { Code, Finding } from './code.js'
import { changedBy, keepsToItself } from './effects.js'
import { declarationOf, reachedFrom, valueOf } from './names.js'
import { calledName, functionAround, isFunction, type Node, rootOf, sourceOf, within } from './tree.js'

export const outsideTheState = (code: Code): readonly Finding[] => [...timers(code), ...changedGlobals(code)]

const TIMERS = ['setTimeout', 'setInterval', 'requestAnimationFrame']

/** A timer that plays a sound, or that changes the page, does what its author meant. */
function timers({ nodes, clauses, inHandlers }: Code): readonly Finding[] {
  const isBesideProgram = (node: Node): boolean =>
    functionAround(node) === undefined && clauses.some(({ call }) => sourceOf(call) === sourceOf(node))
  return nodes.flatMap((node) => {
    if (node.type !== 'CallExpression' || declarationOf(rootOf(node.callee)) !== undefined) return []
    const [name = '', later] = [calledName(node), node.arguments[0]]
    if (!TIMERS.includes(name) || later === undefined || !(inHandlers.has(node) || isBesideProgram(node))) return []
    if (!(isFunction(valueOf(later)) || later.type === 'CallExpression') || !keepsToItself(later)) return []
    const message = `${name} cannot change the state: only what a handler returns does. To do something later, keep a countdown in the state, and let onTick lower it.`
    return { at: node, message }
  })
}

/** A variable at the top of a file that an event changes. What toDraw keeps there is most often a cache. */
function changedGlobals({ clauses }: Code): readonly Finding[] {
  const handlers = clauses.filter(({ name, value }) => isFunction(value) && !/^(toDraw|lastPicture|view)$/.test(name))
  const inDrawing = clauses.filter(({ name, value }) => isFunction(value) && name === 'toDraw')
  const nodesOf = (some: typeof clauses): readonly Node[] =>
    [...reachedFrom(some.map(({ value }) => value))].flatMap((code) => within(code))
  const counts = (node: Node): boolean =>
    node.type === 'UpdateExpression' || (node.type === 'AssignmentExpression' && /^[-+]=$/.test(node.operator))

  const changes = new Map<Node, Node[]>()
  for (const node of [...nodesOf(handlers), ...nodesOf(inDrawing).filter(counts)]) {
    const changed = changedBy(node)
    const declared = changed && declarationOf(rootOf(changed))
    if (declared !== undefined && functionAround(declared) === undefined && holdsData(declared) && !isCache(node))
      changes.set(declared, [...(changes.get(declared) ?? []), node])
  }
  return [...changes].map(([declared, nodes]) => {
    const name = declared.type === 'Identifier' ? declared.name : ''
    return {
      at: nodes[0] as Node,
      message: `${name} is not part of the state, so changing it draws no new picture and sends nothing. Keep it in the state, and return the new state.`,
      also: { at: declared, message: 'It is made here, outside every handler:' },
      explains: nodes,
    }
  })
}

/** Not something of the page's, such as an element or a sound. */
function holdsData(declared: Node): boolean {
  const value = valueOf(declared)
  if (value.type === 'NewExpression') return value.callee.type === 'Identifier' && value.callee.name === 'Set'
  return value.type === 'CallExpression' ? keepsToItself(value) : true
}

const isCache = (node: Node): boolean => node.type === 'AssignmentExpression' && /^(\?\?|\|\|)=$/.test(node.operator)
