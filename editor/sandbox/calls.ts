// The editor and a worker call each other's functions over a port.
import { type BirpcReturn, createBirpc } from 'birpc'
import { messageOf } from '../../core/text/show.js'

/** The other side's functions. Each gives a promise, and `asEvent` calls one without waiting. */
export type Remote<Functions extends object> = BirpcReturn<Functions, object>

/** What every worker can be asked. */
export interface AnyWorker {
  ping(): void
}

/** What every worker may ask of the editor. */
export interface AnyEditor {
  font(face: string): Promise<Uint8Array<ArrayBuffer>>
  /** Another face stood in for this one when pixels were read. */
  missedFace(face: string): unknown
}

export function connect<Theirs extends object>(port: MessagePort, own: object): Remote<Theirs> {
  const post = port.postMessage.bind(port)
  // With no prototype, there is nothing to call but what is listed.
  return createBirpc<Theirs, object>(Object.setPrototypeOf(own, null) as object, {
    // Not every browser can post every error.
    post: (message: { e?: unknown }) => post(message.e ? { ...message, e: new Error(messageOf(message.e)) } : message),
    on: (hear) => void (port.onmessage = ({ data }) => hear(data)),
    timeout: -1,
  })
}
