// The one link that a world is handed. The editor says who it is and where it goes, whatever its worker claims.
import type { Channel, Dial, Hello, WorldFrame } from '../../../core/wire/frames.js'

/** A universe that the editor can reach, and what a hello there must say. */
export interface Destination {
  readonly dial: Dial
  readonly hello: Omit<Hello, 'version' | 'token' | 'received' | 'status' | 'differences' | 'name'>
}

/** A goodbye has this many milliseconds to get through. */
const GOODBYE = 1000

/** A dial for a worker. It keeps one connection at most, and says the world's goodbye for it when `signal` aborts. */
export function linkTo({ dial, hello: fixed }: Destination, name: string, signal: AbortSignal): Dial {
  let current: Channel | undefined
  let sent = 0
  signal.addEventListener('abort', () => {
    current?.write(JSON.stringify(['leave', sent] satisfies WorldFrame))
    setTimeout(() => current?.close(), GOODBYE)
  })

  return ({ version, token, received, status, differences }, listener, attempt) => {
    current?.close()
    const channel = (current = dial(
      { version, token, received, status, differences, name, ...fixed },
      listener,
      attempt,
    ))
    return {
      write(text) {
        const [kind, first, , messages] = JSON.parse(text) as [string, number, number, unknown[]]
        if (kind === 'mail') sent = Math.max(sent, first + messages.length)
        channel.write(text)
      },
      close() {
        if (current === channel) current = undefined
        channel.close()
      },
    }
  }
}
