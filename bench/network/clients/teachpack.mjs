// The frames of core/wire/frames.ts, with the numbering and the confirmations of a real world.
import { randomUUID } from 'node:crypto'
import { WIRE_VERSION } from '../../../dist/core/wire/frames.js'
import { openSocketIo } from './websocket.mjs'

/** Beyond what every client does, this one sends several moves in a frame, and can be cut off and resume. */
export async function join({ port, game, room, seat }, receive) {
  const hello = { version: WIRE_VERSION, name: `Player ${seat}`, token: randomUUID(), secret: randomUUID(), game, room }
  let sent = 0
  let received = 0
  let channel

  function hear(frame, welcomed) {
    switch (frame[0]) {
      case 'mail':
        if (frame[3].length > 0 && frame[1] !== received) throw new Error(`Mail ${frame[1]} came for ${received}.`)
        for (const message of frame[3]) {
          received++
          receive(message)
        }
        return
      case 'confirm':
        return channel.emit('mail', 0, received, [])
      case 'connect':
        return
      case 'welcome':
        if (frame[1].received !== sent) throw new Error(`The server has ${frame[1].received} of ${sent} messages.`)
        return welcomed()
      default:
        throw new Error(`The server said ${JSON.stringify(frame)}.`)
    }
  }

  const dial = (to, auth) =>
    new Promise(
      (welcomed) => (channel = openSocketIo(to, { auth, query: `&game=${game}` }, (frame) => hear(frame, welcomed))),
    )

  await dial(port, { ...hello, received: null })
  return {
    send(...moves) {
      channel.emit('mail', sent, received, moves)
      sent += moves.length
    },
    cut: () => channel.cut(),
    resume: (to) => dial(to, { ...hello, received }),
  }
}
