// A handler that waits for a key or a mouse event by a name that it will never be given.
import { listed, show } from '../../core/text/show.js'
import { isKeyEvent, isMouseEvent, MOUSE_KINDS } from '../../world/keys.js'
import type { Clause, Code, Finding } from './code.js'
import { declarationOf } from './names.js'
import { isFunction, type Node, within } from './tree.js'
import { noSuchKey } from './wrong-keys.js'

export const wrongEvents = ({ clauses }: Code): readonly Finding[] => clauses.flatMap(wrongEventsIn)

const KINDS = listed(
  MOUSE_KINDS.map((kind) => show(kind)),
  'and',
)

function wrongEventsIn({ name, value: handler }: Clause): readonly Finding[] {
  const isMouse = name === 'onMouse'
  if (!isFunction(handler) || !(isMouse || name === 'onKey' || name === 'onRelease')) return []
  const parameter = handler.params[isMouse ? 3 : 1]
  const isEvent = (node: Node): boolean => parameter !== undefined && declarationOf(node) === parameter
  const nodes = within(handler)
  if (nodes.some((node) => node.type === 'AssignmentExpression' && isEvent(node.left))) return []

  return nodes.flatMap((node) =>
    comparedIn(node, isEvent).flatMap((at): Finding | [] => {
      if (at.type !== 'StringLiteral' || (isMouse ? isMouseEvent : isKeyEvent)(at.value)) return []
      const explains = node.type === 'BinaryExpression' ? [node] : [at]
      if (!isMouse) return { kind: 'key', at, explains, message: noSuchKey(at.value) }
      return { at, explains, message: `No mouse event is called ${show(at.value)}. They are ${KINDS}.` }
    }),
  )
}

/** What a comparison or a switch holds the event up against. */
function comparedIn(node: Node, isEvent: (node: Node) => boolean): readonly Node[] {
  if (node.type === 'SwitchStatement' && isEvent(node.discriminant)) return node.cases.flatMap(({ test }) => test ?? [])
  if (node.type !== 'BinaryExpression' || !/^[!=]==?$/.test(node.operator)) return []
  return isEvent(node.left) ? [node.right] : isEvent(node.right) ? [node.left] : []
}
