// A page cannot open a TCP connection, so under `teachpack run` its own server does that for it.
import { parseAddress } from '../../core/wire/address.js'
import { frameText, Hello, type Channel, type Listener } from '../../core/wire/frames.js'
import { findNonJson } from '../../core/protocol/message.js'
import { DEEPEST_LIST } from '../../core/racket/parse.js'
import type { Limits } from '../../universe/room/limits.js'
import { dialRacket } from '../../world/runtime/net/racket-dial.js'

/**
 * If `register` is a Racket universe's address, the way to join each page that connects to that universe. Nothing
 * that a page says has any bearing on where it is connected to.
 */
export function relayTo(register: string, limits: Limits): ((hello: unknown, page: Channel) => Listener) | undefined {
  const address = parseAddress(register)
  if (address.kind !== 'racket') return undefined
  const dial = dialRacket(address, limits.messageBytes)

  return (hello, page) => {
    if (!Hello.is(hello)) {
      page.write(frameText(['bye', 'refused', 'The hello is malformed.']))
      page.close()
      return { heard() {}, closed() {} }
    }
    const racket = dial(hello, { heard: (frame) => page.write(JSON.stringify(frame)), closed: () => page.close() }, 0)
    return {
      // JSON.stringify runs out of stack on a frame that is nested thousands deep.
      heard: (frame) => (findNonJson(frame, DEEPEST_LIST) ? page.close(true) : racket.write(JSON.stringify(frame))),
      closed: () => racket.close(),
    }
  }
}
