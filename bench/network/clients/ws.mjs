import { once } from 'node:events'
import { openWebSocket } from './websocket.mjs'

export async function join({ port, room }, receive) {
  const socket = openWebSocket(port, `/${room}`, (data) => {
    for (const message of JSON.parse(data.toString())) receive(message)
  })
  await once(socket, 'open')
  return { send: (move) => socket.send(JSON.stringify(move)) }
}
