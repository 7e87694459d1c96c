// A world that speaks version 1 of the wire protocol, written from docs/formats.md alone. It imports nothing of ours,
// and must not change: it stands for every client that somebody wrote against that page.
import { randomUUID } from 'node:crypto'
import { io } from 'socket.io-client'

/**
 * Connects to `url` as `{ name, game, room }`, or as what an earlier client's `save` gave.
 * `heard` is every message so far, and `onMessage` is told of each as it comes.
 */
export function wireClient(url, { hello, sent = [], heard = [], wasWelcomed = false }, onMessage = () => {}) {
  hello = { version: 1, token: randomUUID(), ...hello }
  const client = { heard: [...heard], refusals: [], welcome: undefined, bye: undefined }
  const outbox = [...sent]
  const auth = { ...hello, received: wasWelcomed ? heard.length : null }
  const socket = io(url, { auth, transports: ['websocket'], reconnection: false, forceNew: true })
  const sendFrom = (first) => socket.emit('mail', first, client.heard.length, outbox.slice(first))

  socket.on('welcome', (terms) => {
    client.welcome = terms
    if (terms.received < outbox.length) sendFrom(terms.received)
  })
  socket.on('mail', (first, _received, messages) => {
    if (first > client.heard.length) return
    for (const message of messages.slice(client.heard.length - first)) {
      client.heard.push(message)
      onMessage(message, client)
    }
  })
  socket.on('confirm', () => sendFrom(outbox.length))
  socket.on('wait', (received, ms) => setTimeout(() => sendFrom(received), ms))
  socket.on('refused', (reason) => client.refusals.push(reason))
  socket.on('bye', (cause, reason) => {
    client.bye = { cause, reason }
    socket.emit('leave', outbox.length)
  })

  return Object.assign(client, {
    send(...messages) {
      const first = outbox.push(...messages) - messages.length
      if (client.welcome !== undefined) sendFrom(first)
    },
    leave: () => void socket.emit('leave', outbox.length),
    /** Breaks the connection without a word, as bad Wi-Fi does. */
    cut: () => void socket.io.engine.close(),
    save: () => ({ hello, sent: [...outbox], heard: [...client.heard], wasWelcomed: client.welcome !== undefined }),
  })
}
