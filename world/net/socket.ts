import { io } from 'socket.io-client'
import type { Dial } from '../../core/frames.js'

/** socket.io's mark for a packet that is an event. The rest of such a packet is exactly one of our frames. */
const EVENT_PACKET = '2'

/** Dials a server over socket.io. Each call makes one connection: trying again is the link's job. */
export function dialSocket(origin: string): Dial {
  return (hello, listener, attempt) => {
    const socket = io(origin, {
      auth: hello,
      // A firewall may refuse a WebSocket, and polling is tried at once. Or it may leave it hanging, so attempts alternate.
      transports: attempt % 2 === 0 ? ['websocket', 'polling'] : ['polling', 'websocket'],
      tryAllTransports: true,
      timeout: Math.min(4000 * (1 + attempt), 15_000),
      reconnection: false,
      forceNew: true,
      closeOnBeforeunload: false,
    })
    socket.onAny((...frame: unknown[]) => listener.heard(frame))
    socket.on('connect_error', () => listener.closed())
    socket.on('disconnect', () => listener.closed())
    return {
      write: (frame) => void socket.io.engine.write(EVENT_PACKET + frame),
      close: () => void socket.off().offAny().disconnect(),
    }
  }
}
