import type { Dial, Listener } from '../../core/wire/frames.js'
import { acceptChannel } from './accept.js'
import type { Host } from './host.js'
import { defer } from './rounds.js'

/**
 * Dials a host in the same process, as the server's own bots do. Frames take their turn in the event loop like any
 * others. Such a world dies with the server, so after a restart it is waited for only if it is `resumable`.
 */
export function dialLocal(host: Host, resumable = false): Dial {
  return (hello, world) => {
    let server: Listener | undefined
    const close = (): void => {
      defer(() => {
        server?.closed()
        world.closed()
      })
    }
    const toWorld = (frame: string): void => defer(() => world.heard(JSON.parse(frame)))
    defer(() => (server = acceptChannel(host, hello, { write: toWorld, close }, { resumable, trusted: true })))
    return { write: (frame) => defer(() => server?.heard(JSON.parse(frame))), close }
  }
}
