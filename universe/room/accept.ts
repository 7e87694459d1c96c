// A connection's first moments: its hello is answered at once, or when the room that it is for has come back.
import * as E from 'fp-ts/lib/Either.js'
import { type Channel, frameText, type Hello, type Listener } from '../../core/wire/frames.js'
import { admit, type Later, type Terms } from './admission.js'
import { Connection } from './connection.js'
import type { Host } from './host.js'
import { turnAway } from './turn-away.js'

/** Takes a new channel that has said `hello`. The transport gives what it hears from then on to the listener. */
export function acceptChannel(host: Host, hello: unknown, channel: Channel, terms: Terms = {}): Listener {
  if (host.isClosed) return turnAway(channel)
  const admitted = admit(host, hello, channel, terms)
  if (E.isLeft(admitted)) return turnAway(channel, admitted.left)
  if ('member' in admitted.right) return new Connection(host, admitted.right, channel)
  return acceptLater(host, hello as Hello, channel, terms, admitted.right)
}

function acceptLater(host: Host, hello: Hello, channel: Channel, terms: Terms, wait: Later): Listener {
  let listener: Listener | undefined
  let mayTell = hello.status === true
  function notYet(): void {
    if (mayTell) channel.write(frameText(['status', wait.reason]))
    mayTell = false
  }
  function over(): void {
    const farewell = hello.received === null ? undefined : wait.room?.farewell
    listener = farewell === undefined ? acceptChannel(host, hello, channel, terms) : turnAway(channel, farewell)
  }
  const stopWaiting = host.storedRooms.waiters.add({ wait, over, notYet })
  // Most replays are over in one turn, and need no word.
  if (wait.room?.phase === 'stale') notYet()
  return {
    heard: (frame, length) => listener?.heard(frame, length),
    closed: () => (listener === undefined ? stopWaiting() : listener.closed()),
  }
}
