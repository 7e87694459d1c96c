// Colyseus reserves a seat over HTTP. After that a message is a code, then its type and its body in MessagePack.
import { Packr } from 'msgpackr'
import { bytesOn, openWebSocket } from './websocket.mjs'

const JOIN_ROOM = 10
const ROOM_DATA = 13
const ROOM_STATE = 14
const ROOM_STATE_PATCH = 15

const packr = new Packr({ useRecords: false })
const heading = (type) => Buffer.concat([Buffer.of(ROOM_DATA), packr.pack(type)])
const MOVE = heading('move')
const NEWS = heading('news')

export async function join({ port, game, room }, receive) {
  const reply = await fetch(`http://127.0.0.1:${port}/matchmake/joinOrCreate/${game}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ room }),
  })
  if (!reply.ok) throw new Error(`Colyseus gave no seat: ${await reply.text()}`)
  const { processId, roomId, sessionId } = await reply.json()

  let patches = 0
  return new Promise((joined) => {
    const socket = openWebSocket(port, `/${processId}/${roomId}?sessionId=${sessionId}`, (data) => {
      if (data[0] === ROOM_DATA) return receive(packr.unpack(data.subarray(NEWS.length)))
      if (data[0] === ROOM_STATE_PATCH) return receive({ t: patches++ })
      if (data[0] === ROOM_STATE) return joined(client)
      if (data[0] !== JOIN_ROOM) throw new Error(`Unexpected Colyseus packet: ${data.toString('hex')}`)
      socket.send(Buffer.of(JOIN_ROOM))
      if (game !== 'arena') joined(client)
    })
    const client = {
      send: (move) => socket.send(Buffer.concat([MOVE, packr.pack(move)])),
      bytes: () => bytesOn(socket),
    }
  })
}
