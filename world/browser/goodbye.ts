// Leaving a universe on behalf of a world that an earlier page put aside.
import { parseAddress } from '../../core/wire/address.js'
import type { Dial, Channel } from '../../core/wire/frames.js'
import { dialSocket } from '../runtime/net/socket.js'
import { openUplink } from '../runtime/net/uplink.js'
import type { ReloadState } from './reload-state.js'
import { services, type PageOptions } from './options.js'

/** Seconds that a new world waits for the old one's goodbye. */
const PATIENCE = 3

/** Leaves the universe for a world that cannot go on, so that nobody waits out its grace period. */
export function sayGoodbye(
  { register, uplink }: ReloadState,
  { password, [services]: from }: PageOptions,
): Promise<void> {
  if (register === undefined || uplink?.welcomed !== true) return Promise.resolve()
  const address = parseAddress(register)
  const dial = from?.dial ?? (address.kind === 'teachpack' ? dialSocket(address.origin) : undefined)
  if (dial === undefined) return Promise.resolve()

  return new Promise((resolve) => {
    const ignore = (): void => {}
    setTimeout(resolve, PATIENCE * 1000)
    openUplink({
      dial,
      where: register,
      hello: { name: '', game: address.kind === 'teachpack' ? address.game : undefined, password },
      patience: PATIENCE,
      saved: uplink,
      joined: ignore,
      received: ignore,
      refused: ignore,
      status: ({ phase }) => phase === 'ended' && resolve(),
    }).leave()
  })
}

/** A way to dial `register` that waits for `goodbye`, so that a player never meets their own ghost. */
export function dialAfter(goodbye: Promise<void>, register: string, given?: Dial): Dial | undefined {
  const address = parseAddress(register)
  const dial = given ?? (address.kind === 'teachpack' ? dialSocket(address.origin) : undefined)
  if (dial === undefined) return undefined
  return (...request) => {
    let channel: Channel | undefined
    let isClosed = false
    void goodbye.then(() => (channel = isClosed ? undefined : dial(...request)))
    return {
      write: (frame) => channel?.write(frame),
      close() {
        isClosed = true
        channel?.close()
      },
    }
  }
}
