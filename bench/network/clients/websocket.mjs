// What the clients share. Each speaks its server's wire protocol on a raw WebSocket, so all cost about the same.
//
// A client is `join({ port, game, room, seat }, receive)`. It promises `{ send(move) }` once the player is in the room,
// and calls `receive` with each message. Anything unexpected is thrown, which fails the trial.
import WebSocket from 'ws'

export function openWebSocket(port, path, hear) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}${path}`, { perMessageDeflate: false, skipUTF8Validation: true })
  socket.on('message', hear)
  socket.on('close', (code) => {
    throw new Error(`The server closed a connection, with code ${code}.`)
  })
  return socket
}

/** The bytes that have crossed a WebSocket, both ways, with their framing. */
export const bytesOn = ({ _socket: tcp }) => tcp.bytesRead + tcp.bytesWritten

/** A socket.io connection. `hear` is given each event as an array, and ['connect'] first. */
export function openSocketIo(port, { namespace, auth = {}, query = '' }, hear) {
  const prefix = namespace === undefined ? '' : `${namespace},`
  const socket = openWebSocket(port, `/socket.io/?EIO=4&transport=websocket${query}`, (data) => {
    const text = data.toString()
    if (text.startsWith('42')) hear(JSON.parse(text.slice(2 + prefix.length)))
    else if (text === '2') socket.send('3')
    else if (text.startsWith('0')) socket.send(`40${prefix}${JSON.stringify(auth)}`)
    else if (text.startsWith('40')) hear(['connect'])
    else throw new Error(`Unexpected socket.io packet: ${text}`)
  })
  return {
    emit: (...event) => socket.send(`42${prefix}${JSON.stringify(event)}`),
    bytes: () => bytesOn(socket),
    cut: () => socket.removeAllListeners('close').terminate(),
  }
}
