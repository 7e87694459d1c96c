// The servers that are compared. `start(game)` promises `{ port, ask }`, and clients/ has a client of the same name.
import { here, startNode, startTeachpack } from './processes.mjs'

const peer = (file) => (game) => startNode([here(`servers/${file}.mjs`), game], { NODE_ENV: 'production' })

export const SERVERS = {
  teachpack: { title: 'teachpack', start: startTeachpack },
  'socket-io': { title: 'socket.io', start: peer('socket-io') },
  ws: { title: 'bare ws', start: peer('ws') },
}
