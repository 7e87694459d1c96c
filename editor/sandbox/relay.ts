// A world and its universe are in different workers, or on different machines. Their frames go by way of the editor.
import type { Channel, Dial, Hello, Listener } from '../../core/wire/frames.js'

/** What the side that dials says of the connection with a number. */
export type Request =
  | readonly ['open', number, Hello, attempt: number]
  | readonly ['write', number, frame: string]
  | readonly ['close', number]

/** What the side that was dialled says. */
export type Reply = readonly ['heard', number, frame: unknown] | readonly ['closed', number]

/** A dial whose far end is elsewhere. `hear` takes what comes back from there. */
export function dialThrough(send: (request: Request) => void): { readonly dial: Dial; hear(reply: Reply): void } {
  const listeners = new Map<number, Listener>()
  let count = 0
  return {
    dial(hello, listener, attempt) {
      const id = ++count
      listeners.set(id, listener)
      send(['open', id, hello, attempt])
      return {
        write: (frame) => send(['write', id, frame]),
        close() {
          listeners.delete(id)
          send(['close', id])
        },
      }
    },
    hear(reply) {
      const listener = listeners.get(reply[1])
      if (reply[0] === 'heard') return listener?.heard(reply[2])
      listeners.delete(reply[1])
      listener?.closed()
    },
  }
}

/** The far end: it does what each request says, with a real dial. */
export function answerWith(dial: Dial, send: (reply: Reply) => void): (request: Request) => void {
  const channels = new Map<number, Channel>()
  return (request) => {
    const id = request[1]
    if (request[0] === 'write') return channels.get(id)?.write(String(request[2]))
    channels.get(id)?.close()
    channels.delete(id)
    if (request[0] !== 'open') return
    const listener: Listener = {
      heard: (frame) => send(['heard', id, frame]),
      closed() {
        channels.delete(id)
        send(['closed', id])
      },
    }
    channels.set(id, dial(request[2], listener, request[3]))
  }
}
