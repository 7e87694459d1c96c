import { io } from 'socket.io-client'
import { affinity } from '../../../core/wire/affinity.js'
import { type Dial, EVENT_PACKET } from '../../../core/wire/frames.js'

/** How long an attempt may take, in milliseconds: while a firewall may be the cause, and once that is ruled out. */
const TIMEOUT = { trying: 4000, patient: 15_000 }

/** Dials a server over socket.io. Each call makes one connection: trying again is the link's job. */
export function dialSocket(origin: string): Dial {
  /** Whether a WebSocket has ever got through. */
  let isProven = false

  return (hello, listener, attempt) => {
    // A firewall may refuse a WebSocket, and polling is tried at once. Or it may leave one hanging, so attempts take turns.
    // But polling takes several connections, and a class that comes back to a restarted server would swamp it with them.
    // So a WebSocket that has worked is waited for, and polling is tried only now and then, in case the network changed.
    const mayPoll = !isProven || attempt % 4 === 3
    const transports = !mayPoll
      ? ['websocket']
      : attempt % 2 === 0
        ? ['websocket', 'polling']
        : ['polling', 'websocket']
    const socket = io(origin, {
      auth: hello,
      // With the game, the server can give the connection to that game's process before it has heard the hello.
      query: { ...affinity(), ...(hello.game !== undefined && { game: hello.game.slice(0, 200) }) },
      transports,
      tryAllTransports: true,
      timeout: !isProven && attempt === 0 ? TIMEOUT.trying : TIMEOUT.patient,
      reconnection: false,
      forceNew: true,
      closeOnBeforeunload: false,
    })
    socket.on('connect', () => (isProven ||= socket.io.engine.transport.name === 'websocket'))
    socket.onAny((...frame: unknown[]) => listener.heard(frame))
    socket.on('connect_error', () => listener.closed())
    socket.on('disconnect', () => listener.closed())
    return {
      write: (frame) => void socket.io.engine.write(EVENT_PACKET + frame),
      close: () => void socket.off().offAny().disconnect(),
    }
  }
}
