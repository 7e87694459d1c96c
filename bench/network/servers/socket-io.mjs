// Plain socket.io: `emit` for a player's own view, and a room broadcast for the hall.
import { createServer } from 'node:http'
import { Server } from 'socket.io'
import { newTable, play, viewOf } from '../games/rules.mjs'

const http = createServer()
const io = new Server(http, { serveClient: false })
const games = new Map()

function sitAtTable(socket, room) {
  if (!games.has(room)) games.set(room, { sockets: [], table: newTable() })
  const game = games.get(room)
  game.sockets.push(socket)
  socket.on('move', (move) => {
    game.table = play(game.table, move)
    game.sockets.forEach((each, seat) => each.emit('news', viewOf(game.table, seat)))
  })
}

function enterHall(socket, room) {
  void socket.join(room)
  socket.on('move', ({ from, n, card }) => io.to(room).emit('news', { from, n, card }))
}

const enter = process.argv[2] === 'tables' ? sitAtTable : enterHall
io.on('connection', (socket) => enter(socket, socket.handshake.auth.room))
http.listen(0, '127.0.0.1', () => console.log(`http://localhost:${http.address().port} `))
