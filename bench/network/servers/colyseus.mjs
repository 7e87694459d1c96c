// Colyseus rooms that use messages. Its state sync is left out, since that delivers only the latest value.
import { Room, Server } from '@colyseus/core'
import { WebSocketTransport } from '@colyseus/ws-transport'
import { newTable, play, viewOf } from '../games/rules.mjs'

class Tables extends Room {
  table = newTable()

  onCreate() {
    this.onMessage('move', (_client, move) => {
      this.table = play(this.table, move)
      this.clients.forEach((client, seat) => client.send('news', viewOf(this.table, seat)))
    })
  }
}

class Hall extends Room {
  onCreate() {
    this.onMessage('move', (_client, { from, n, card }) => this.broadcast('news', { from, n, card }))
  }
}

const transport = new WebSocketTransport()
const server = new Server({ transport, greet: false })
server.define('tables', Tables).filterBy(['room'])
server.define('hall', Hall).filterBy(['room'])
await server.listen(0, '127.0.0.1')
console.log(`http://localhost:${transport.server.address().port} `)
