import { describeCall } from '../../../core/program/call.js'
import { placeIn } from './explain.js'

/** What the student's code is doing at this moment: the call that is being made, and the line of its longest loop. */
export function describeWhereabouts(): readonly string[] {
  const { call, stack = '' } = globalThis.__guard?.whereabouts() ?? {}
  const place = placeIn(stack)
  return [...(call === undefined ? [] : [describeCall(call)]), ...(place === undefined ? [] : [`at ${place}`])]
}
