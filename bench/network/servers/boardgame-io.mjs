// boardgame.io with its in-memory store, a `playerView` for secrets, and undo off. It has no way to host the hall.
import { createRequire } from 'node:module'
import { newTable, play, viewOf } from '../games/rules.mjs'

const { Origins, Server } = createRequire(import.meta.url)('boardgame.io/server')

const tables = {
  name: 'tables',
  setup: newTable,
  moves: { play: { move: ({ G }, move) => play(G, move), client: false } },
  turn: { minMoves: 1, maxMoves: 1 },
  playerView: ({ G, playerID }) => viewOf(G, Number(playerID)),
  disableUndo: true,
}

// The port is handed to Node's `listen`, so it can name a host too.
const { appServer } = await Server({ games: [tables], origins: [Origins.LOCALHOST] }).run({
  port: { port: 0, host: '127.0.0.1' },
})
console.log(`http://localhost:${appServer.address().port} `)
