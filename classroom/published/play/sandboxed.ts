// A published world, played in the editor's sandbox. The page holds the password and the socket, and the world neither.
import * as E from 'fp-ts/lib/Either.js'
import { describeProblem, type Problem } from '../../../compile/problem.js'
import { PlainError } from '../../../core/text/plain-error.js'
import { messageOf } from '../../../core/text/show.js'
import { GALLERY_PATH } from '../../../editor/project/publishing.js'
import { filesFrom } from '../../../editor/project/sent-files.js'
import { Seat } from '../../../editor/running/world/seat.js'
import { pack } from '../../../editor/sandbox/parcel.js'
import { said, thrownAs, ThrownSaid } from '../../../editor/sandbox/said.js'
import { headersWith } from '../../../editor/settings.js'
import { makeLastingNotice } from '../../../world/browser/notices.js'
import { type Mounted, type PageOptions, services } from '../../../world/browser/options.js'
import { browserSecret } from '../../../world/browser/storage.js'
import { addStyle } from '../../../world/browser/style.js'
import { dialSocket } from '../../../world/runtime/net/socket.js'
import type { LinkStatus } from '../../../world/runtime/net/uplink.js'
import type { SentWorld } from './sent-world.js'

/** Each play fetches the game anew, so Play again gets the version that has just been published. */
export function playSandboxed(
  game: string,
  element: HTMLElement,
  options: PageOptions,
): Pick<Mounted, 'done' | 'close'> {
  const life = new AbortController()
  let seat: Seat | undefined
  let notice: HTMLElement | undefined
  let finish: (value?: unknown) => void = () => {}
  const done = new Promise((resolve) => (finish = resolve))
  addEventListener('pagehide', () => life.abort(), { signal: life.signal })

  function fail(words: string): void {
    addStyle()
    notice ??= element.appendChild(makeLastingNotice(words, 'fault'))
    finish()
  }

  /** The world says this, and may lie. It cannot lead the page to another game. */
  const status = (told: LinkStatus): void =>
    options.onStatus?.(told.phase === 'connected' ? { ...told, welcome: { ...told.welcome, game } } : told)

  async function play(): Promise<void> {
    const { name = '', room, password } = options
    const response = await fetch(`${GALLERY_PATH}/worlds/${game}`, { headers: headersWith(password) })
    if (response.status === 403) return status({ phase: 'ended', cause: 'password', reason: await response.text() })
    if (!response.ok) throw new PlainError(await response.text())
    const { world, pictures, hasUniverse } = (await response.json()) as SentWorld
    const parcel = await pack(world, filesFrom(pictures))
    if (life.signal.aborted) return

    const failed = (problem: Problem): void => fail(describeProblem(thrownAs('other', said(ThrownSaid, problem))))
    seat = new Seat(parcel, { failed, status, shown() {}, ended: () => finish() }, life.signal)
    element.append(seat.element)
    const loaded = await seat.load()
    if (E.isLeft(loaded)) return failed(loaded.left.problem)
    if (loaded.right.worlds.length === 0) throw new PlainError(`${world.entry} has no world and no image.`)
    const { elsewhere, lastRoom } = options[services] ?? {}
    const hello = { game, room, password, secret: browserSecret(), page: true, elsewhere, lastRoom }
    const destination = hasUniverse ? { dial: dialSocket(location.origin), hello } : undefined
    await seat.start(loaded.right, { name, which: 0, isBot: false, destination })
    seat.focus()
  }

  play().catch((error: unknown) => life.signal.aborted || fail(messageOf(error)))
  return {
    done,
    async close() {
      life.abort()
      seat?.close()
    },
  }
}
