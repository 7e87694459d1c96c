// Going on after a reload. A reload state is stored only between one page's going and the next one's coming, so a
// duplicated tab, which copies the storage of a page that is still there, finds none and is a new world.
import { parseAddress } from '../../core/wire/address.js'
import type { Dial, Channel } from '../../core/wire/frames.js'
import { dialSocket } from '../runtime/net/socket.js'
import { openUplink } from '../runtime/net/uplink.js'
import { type ReloadState, reloadStateText, readReloadState } from './reload-state.js'
import { services, type PageOptions } from './options.js'
import { recall, remember } from './storage.js'

/** The worlds on a page are told apart by number. These numbers are in use. */
const taken = new Set<number>()

/**
 * Takes the reload state that the last page left for this world. Until `signal` aborts, it stores what `leaving` gives
 * when this page goes.
 */
export function exchangeReloadStates(leaving: () => ReloadState, signal: AbortSignal): ReloadState | undefined {
  let number = 0
  while (taken.has(number)) number++
  taken.add(number)
  signal.addEventListener('abort', () => taken.delete(number))

  const name = `world.${number}`
  const store = (reloadState: ReloadState): boolean => remember('sessionStorage', name, reloadStateText(reloadState))
  addEventListener(
    'pagehide',
    () => {
      const reloadState = leaving()
      // With no room for the state, the link alone still lets the next page say goodbye.
      if (!store(reloadState)) store({ ...reloadState, moment: undefined })
    },
    { signal },
  )
  // The Back button may bring this very page back from the browser's cache, with its world put aside.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload(), { signal })

  const found = readReloadState(recall('sessionStorage', name))
  remember('sessionStorage', name, undefined)
  return found
}

/** Text that differs whenever the page, the player or the code does. Our own server knows the last for certain. */
export function identityOf(clauses: object, options: PageOptions): string {
  const code = options[services]?.version ?? [options.room, ...Object.values(clauses).map(String)]
  return JSON.stringify([location.pathname, options.register, options.name, code])
}

/** Seconds that a new world waits for the old one's goodbye. */
const PATIENCE = 3

/** Leaves the universe for a world that cannot go on, so that nobody waits out its grace period. */
export function sayGoodbye(
  { register, uplink }: ReloadState,
  { password, [services]: from }: PageOptions,
): Promise<void> {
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
