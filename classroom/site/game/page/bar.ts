// The strip across the top of a game's page.
import type { Welcome } from '../../../../core/wire/frames.js'
import { PAUSED } from '../../../../core/wire/room-words.js'
import { messageOf } from '../../../../core/text/show.js'
import { make } from '../../../../world/browser/dom.js'
import type { LinkStatus } from '../../../../world/runtime/net/uplink.js'
import { pathToRoom } from './address.js'
import { fullScreenButton } from './full-screen.js'

export interface Bar {
  readonly element: HTMLElement
  show(status: LinkStatus): void
  /** Offers Leave. */
  seated(): void
}

export interface BarOptions {
  readonly title: string
  /** Where links to the room lead. Undefined for a universe that has no rooms. */
  readonly origin: string | undefined
  readonly addBot?: (code: string) => Promise<unknown>
  readonly leave: () => void
  /** Gives the keyboard back to the game, so that the space bar does not press the button again. */
  readonly refocus: () => void
}

const PHASES: Readonly<Record<LinkStatus['phase'], string>> = {
  connecting: 'Connecting',
  connected: 'Connected',
  waiting: 'Waiting',
  reconnecting: 'Reconnecting',
  ended: 'Disconnected',
}

function wordFor(status: LinkStatus): string {
  if (status.phase === 'waiting' && status.reason === PAUSED) return 'Paused'
  // The end of a game is no failure of the network.
  return status.phase === 'ended' && status.cause === 'dropped' ? 'Left the room' : PHASES[status.phase]
}

/** A phone's bar has space for a room's name of this many characters. For a longer one it shows the code. */
const SHORT_NAME = 16

export function makeBar({ title, origin, addBot, leave, refocus }: BarOptions): Bar {
  let joined: Welcome | undefined
  let noteTimer: ReturnType<typeof setTimeout> | undefined
  const note = make('p', { className: 'note', role: 'status' })

  function say(text: string): void {
    note.textContent = text
    clearTimeout(noteTimer)
    noteTimer = setTimeout(() => (note.textContent = ''), 8000)
  }

  function button(properties: Partial<HTMLButtonElement>, label: string, act: () => unknown): HTMLButtonElement {
    const onclick = async (): Promise<void> => {
      const acting = Promise.resolve(act()).catch((error: unknown) => say(messageOf(error)))
      refocus()
      await acting
    }
    return make('button', { type: 'button', hidden: true, onclick, ...properties }, label)
  }

  function copyLink(): void {
    if (joined === undefined) return
    const link = `${origin}${pathToRoom(joined)}`
    say(copy(link) ? `Copied ${link}` : `The link to this room is ${link}`)
  }

  const room = button({ className: 'room', title: 'Copy the link to this room' }, '', copyLink)
  const state = make('span', { className: 'connection' })
  const bot = button({ className: 'bot' }, 'Add a bot', () => joined && addBot?.(joined.code))
  const exit = button({}, 'Leave', leave)
  const full = fullScreenButton(refocus)
  const home = make('a', { href: '/', className: 'title' }, title)

  return {
    element: make('header', { className: 'bar' }, home, room, state, bot, exit, full, note),
    seated: () => void (exit.hidden = false),
    show(status) {
      if (status.phase === 'connected') joined = status.welcome
      if (status.phase === 'ended' || status.phase === 'connecting') joined = undefined
      // The world joins the new room by itself, so nothing else would say where its game has gone.
      if (status.phase === 'ended' && status.cause === 'restarted') say(status.reason)
      state.dataset['phase'] = status.phase
      state.replaceChildren(make('span', {}, wordFor(status)))
      const name = joined?.room ?? joined?.code ?? ''
      room.replaceChildren(make('span', {}, 'Room '), make('b', {}, name))
      if (name.length > SHORT_NAME) room.dataset['code'] = joined?.code
      else delete room.dataset['code']
      room.hidden = joined === undefined || origin === undefined
      bot.hidden = status.phase !== 'connected' || status.door !== 'open' || addBot === undefined
    },
  }
}

/** Copies text, and says whether that worked. A page on plain http has no navigator.clipboard. */
function copy(text: string): boolean {
  const field = make('textarea', { value: text, readOnly: true, className: 'teachpack-spoken' })
  const focused = document.activeElement
  document.body.append(field)
  field.select()
  const isCopied = document.execCommand('copy')
  field.remove()
  if (focused instanceof HTMLElement) focused.focus()
  return isCopied
}
