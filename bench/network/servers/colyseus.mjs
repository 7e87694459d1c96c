// Colyseus rooms. Only the arena uses state sync, which delivers just the latest value: the others need every message.
import { Room, Server } from '@colyseus/core'
import { schema, t } from '@colyseus/schema'
import { WebSocketTransport } from '@colyseus/ws-transport'
import { moved, newPlayer, TICKS_A_SECOND } from '../games/arena-rules.mjs'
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

/** `number` packs a whole number well, but would round a fraction. */
function arenaOf(coordinate) {
  const Player = schema({ id: t.string(), x: coordinate(), y: coordinate(), score: t.number() }, 'Player')
  const State = schema({ t: t.number(), ps: t.array(Player) }, 'State')
  return class extends Room {
    patchRate = null

    onCreate() {
      this.state = new State({ t: 0 })
      this.onMessage('move', (_client, { ticks, share, isWhole }) => {
        const timer = setInterval(() => {
          for (const player of this.state.ps) {
            if (Math.random() >= share) continue
            const { x, y, score } = moved(player, isWhole)
            Object.assign(player, { x, y, score })
          }
          this.state.t++
          this.broadcastPatch()
          if (--ticks === 0) clearInterval(timer)
        }, 1000 / TICKS_A_SECOND)
      })
    }

    onJoin(client) {
      this.state.ps.push(new Player(newPlayer(client.sessionId)))
    }
  }
}

const transport = new WebSocketTransport()
const server = new Server({ transport, greet: false })
server.define('tables', Tables).filterBy(['room'])
server.define('hall', Hall).filterBy(['room'])
server.define('arena', arenaOf(process.argv[3] === 'fractions' ? t.float64 : t.number)).filterBy(['room'])
await server.listen(0, '127.0.0.1')
console.log(`http://localhost:${transport.server.address().port} `)
