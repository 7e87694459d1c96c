// Bare ws, the floor: it checks nothing and keeps nothing. A frame is a list of messages.
import { WebSocketServer } from 'ws'
import { newTable, play, viewOf } from '../games/rules.mjs'

/** The hall is written to at most this often, in milliseconds. */
const BATCH_EVERY = 25

function moveAtTable(room, move) {
  room.table = play(room.table, move)
  room.sockets.forEach((socket, seat) => socket.send(JSON.stringify([viewOf(room.table, seat)])))
}

function sayInHall(room, { from, n, card }) {
  if (room.batch.push({ from, n, card }) > 1) return
  const wait = room.flushedAt + BATCH_EVERY - performance.now()
  if (wait < 1) setImmediate(flush, room)
  else setTimeout(flush, wait, room)
}

/** Encodes the batch once, for everybody. */
function flush(room) {
  room.flushedAt = performance.now()
  const frame = Buffer.from(JSON.stringify(room.batch.splice(0)))
  for (const socket of room.sockets) socket.send(frame, { binary: false })
}

const handle = process.argv[2] === 'tables' ? moveAtTable : sayInHall
const rooms = new Map()
const server = new WebSocketServer({ port: 0, host: '127.0.0.1' })
server.on('listening', () => console.log(`http://localhost:${server.address().port} `))
server.on('connection', (socket, { url }) => {
  if (!rooms.has(url)) rooms.set(url, { sockets: [], table: newTable(), batch: [], flushedAt: -Infinity })
  const room = rooms.get(url)
  room.sockets.push(socket)
  socket.on('message', (data) => handle(room, JSON.parse(data)))
})
