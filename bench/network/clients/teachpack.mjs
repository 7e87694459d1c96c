// The frames of core/wire/frames.ts, with the numbering and the confirmations of a real world.
import { randomUUID } from 'node:crypto'
import { applyDifference } from '../../../dist/core/wire/difference/apply.js'
import { WIRE_VERSION } from '../../../dist/core/wire/frames.js'
import { openSocketIo } from './websocket.mjs'

/** Beyond what every client does, this one sends several moves in a frame, and can be cut off and resume. */
export async function join({ port, game, room, seat, differences = true }, receive) {
  const hello = {
    version: WIRE_VERSION,
    name: `Player ${seat}`,
    token: randomUUID(),
    secret: randomUUID(),
    game,
    room,
    differences,
  }
  let sent = 0
  let received = 0
  let channel
  let base = null

  /** One seat puts each message together again. The others only count them, as Colyseus's clients here do. */
  const messageIn = (item) => item.whole ?? (seat === 0 ? (base = applyDifference(base, item)) : { t: received })

  function hear(frame, welcomed) {
    switch (frame[0]) {
      case 'mail':
      case 'differences':
        if (frame[3].length > 0 && frame[1] !== received) throw new Error(`Mail ${frame[1]} came for ${received}.`)
        for (const item of frame[3]) {
          receive(frame[0] === 'mail' ? item : messageIn(item))
          received++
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
    bytes: () => channel.bytes(),
    cut: () => channel.cut(),
    resume: (to) => dial(to, { ...hello, received }),
  }
}
