// Going on after a reload. A keepsake is stored only between one page's going and the next one's coming, so a
// duplicated tab, which copies the storage of a page that is still there, finds none and is a new world.
import { parseAddress } from '../../core/wire/address.js'
import type { Dial, Line } from '../../core/wire/frames.js'
import { dialSocket } from '../runtime/net/socket.js'
import { openUplink } from '../runtime/net/uplink.js'
import { type Keepsake, keepsakeText, readKeepsake } from './reload-state.js'
import { host, type HostedOptions } from './options.js'
import { recall, remember } from './storage.js'

/** The worlds on a page are told apart by number. These numbers are in use. */
const taken = new Set<number>()

/**
 * Takes the keepsake that the last page left for this world. Until `signal` aborts, it stores what `leaving` gives
 * when this page goes.
 */
export function exchangeKeepsakes(leaving: () => Keepsake, signal: AbortSignal): Keepsake | undefined {
  let number = 0
  while (taken.has(number)) number++
  taken.add(number)
  signal.addEventListener('abort', () => taken.delete(number))

  const name = `world.${number}`
  const store = (keepsake: Keepsake): boolean => remember('sessionStorage', name, keepsakeText(keepsake))
  addEventListener(
    'pagehide',
    () => {
      const keepsake = leaving()
      // With no room for the state, the link alone still lets the next page say goodbye.
      if (!store(keepsake)) store({ ...keepsake, moment: undefined })
    },
    { signal },
  )
  // The Back button may bring this very page back from the browser's cache, with its world put aside.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload(), { signal })

  const found = readKeepsake(recall('sessionStorage', name))
  remember('sessionStorage', name, undefined)
  return found
}

/** Text that differs whenever the page, the player or the code does. Our own server knows the last for certain. */
export function identityOf(clauses: object, options: HostedOptions): string {
  const code = options[host]?.version ?? [options.room, ...Object.values(clauses).map(String)]
  return JSON.stringify([location.pathname, options.register, options.name, code])
}

/** Seconds that a new world waits for the old one's goodbye. */
const PATIENCE = 3

/** Leaves the universe for a world that cannot go on, so that nobody waits out its grace period. */
export function sayGoodbye({ register, uplink }: Keepsake, { password, [host]: from }: HostedOptions): Promise<void> {
  if (register === undefined || uplink?.welcomed !== true) return Promise.resolve()
  const address = parseAddress(register)
  const dial = address.kind === 'teachpack' ? dialSocket(address.origin) : from?.dial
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
    let line: Line | undefined
    let isClosed = false
    void goodbye.then(() => (line = isClosed ? undefined : dial(...request)))
    return {
      write: (frame) => line?.write(frame),
      close() {
        isClosed = true
        line?.close()
      },
    }
  }
}
