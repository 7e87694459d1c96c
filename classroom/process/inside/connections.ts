// The game's end of ../connections.ts: each connection that the server passes on becomes a channel to the host.
import { createServer, IncomingMessage } from 'node:http'
import type { Socket } from 'node:net'
import { parseJson } from '../../../core/protocol/message.js'
import type { Channel, Listener } from '../../../core/wire/frames.js'
import { acceptChannel } from '../../../universe/room/accept.js'
import type { Terms } from '../../../universe/room/admission.js'
import type { Host, Usage } from '../../../universe/room/host.js'
import { arrive, endInTurn } from '../../../universe/room/rounds.js'
import { mostSockets, TOO_MANY_SOCKETS } from '../../../universe/server/http.js'
import { guestsOf } from '../../../universe/server/racket/guests.js'
import { attachSockets } from '../../../universe/server/sockets.js'
import type { Pipe } from '../calls.js'
import type { FromGame, Purpose, ToGame } from '../connections.js'

/** `onUsage` hears what the other games use. Gives the function that hangs up on everybody. */
export function takeConnections(
  pipe: Pipe,
  send: (message: FromGame) => void,
  host: Host,
  origins: readonly string[] | undefined,
  onUsage: (others: Usage) => void,
): () => Promise<void> {
  // It listens nowhere. socket.io needs one to hear of WebSockets from.
  const http = createServer()
  const accept = (hello: unknown, channel: Channel, terms?: Terms): Listener =>
    acceptChannel(host, hello, channel, terms)
  const hangUp = attachSockets(http, {
    limits: host.limits,
    origins,
    accept,
    onReport: (report) => host.report({ ...report, game: host.game }),
  })
  const guests = guestsOf(host)
  const relayed = new Map<number, Listener>()
  const arriving: (readonly [Socket, Purpose])[] = []
  let sockets = 0
  const onClose = (): number => sockets--

  function take(socket: Socket, purpose: Purpose): void {
    if (sockets >= mostSockets(host.limits)) {
      socket.destroy()
      return host.report(TOO_MANY_SOCKETS)
    }
    sockets++
    // A Racket world may have said all that it has to say already.
    Object.assign(socket, { allowHalfOpen: true }).on('error', ignore).on('close', onClose)
    arriving.push([socket, purpose])
  }

  function begin(socket: Socket, purpose: Purpose): void {
    if (purpose === 'racket') return guests.add(socket)
    const { head, ...request } = purpose
    http.emit('upgrade', Object.assign(new IncomingMessage(socket), request), socket, Buffer.from(head))
  }

  function hearFrame(number: number, text: string): void {
    const frame = parseJson(text)
    if (frame === undefined) send(['close', number, true])
    else relayed.get(number)?.heard(frame, text.length)
  }

  function hear(message: ToGame, socket: Socket | undefined): void {
    switch (message[0]) {
      case 'socket':
        return socket && take(socket, message[1])
      case 'begin':
        onUsage(message[1])
        for (const [socket, purpose] of arriving.splice(0)) if (!socket.destroyed) begin(socket, purpose)
        return
      case 'hello': {
        const [, number, hello, others, terms] = message
        onUsage(others)
        const write = (frame: string): void => send(['frame', number, frame])
        return void relayed.set(
          number,
          accept(hello, { write, close: (discard) => send(['close', number, discard]) }, terms),
        )
      }
      case 'frame':
        return arrive(() => hearFrame(message[1], message[2]), message[2].length)
      case 'closed':
        return endInTurn(() => {
          relayed.get(message[1])?.closed()
          relayed.delete(message[1])
        })
    }
  }

  pipe.on('message', (messages, socket) => {
    if (Array.isArray(messages)) for (const message of messages as ToGame[]) hear(message, socket as Socket | undefined)
  })
  return () => {
    hangUp()
    return guests.close()
  }
}

function ignore(): void {}
