// What the runtime has to tell the person at a world: how the link stands, refused messages, and what went wrong.
import type { LinkStatus } from '../runtime/net/uplink.js'
import { make } from './dom.js'

export interface Notices {
  /** Floats over the picture while the link is not working. */
  link(status: LinkStatus): void
  /** Floats over the picture for a while. */
  passing(text: string): void
  /** Stays under the picture. It returns a function that changes the text. */
  lasting(text: string, tone: 'fault' | 'plain'): (text: string) => void
}

const MOST_PASSING = 3
const PASSING_SECONDS = 12

export function makeNotices(stage: HTMLElement): Notices {
  const link = make('p', { className: 'teachpack-link', role: 'status' })
  const passing = make('div', { role: 'log' })
  stage.append(make('div', { className: 'teachpack-floating' }, link, passing))
  /** The notices that float now, oldest first, each with the timer that takes it away. */
  const timers = new Map<string, { readonly notice: HTMLElement; readonly timer: ReturnType<typeof setTimeout> }>()

  function dismiss(text: string): void {
    clearTimeout(timers.get(text)?.timer)
    timers.get(text)?.notice.remove()
    timers.delete(text)
  }

  return {
    link(status) {
      link.dataset['phase'] = status.phase
      link.textContent = wordsFor(status)
    },
    passing(text) {
      // A world that is refused on every tick gets one notice, which stays.
      const shown = timers.get(text)
      clearTimeout(shown?.timer)
      const notice = shown?.notice ?? make('p', { className: 'teachpack-passing', onclick: () => dismiss(text) }, text)
      if (shown === undefined) passing.append(notice)
      timers.set(text, { notice, timer: setTimeout(dismiss, PASSING_SECONDS * 1000, text) })
      for (const old of [...timers.keys()].slice(0, -MOST_PASSING)) dismiss(old)
    },
    lasting(text, tone) {
      const notice = makeLastingNotice(text, tone)
      stage.append(notice)
      return (better) => (notice.textContent = better)
    },
  }
}

export const makeLastingNotice = (text: string, tone: 'fault' | 'plain'): HTMLElement =>
  make(tone === 'fault' ? 'pre' : 'p', { className: `teachpack-${tone}`, role: 'alert' }, text)

function wordsFor(status: LinkStatus): string {
  switch (status.phase) {
    case 'connecting':
      return 'Connecting…'
    case 'reconnecting':
      return 'The connection broke. Reconnecting…'
    case 'waiting':
      return status.reason
    default:
      return ''
  }
}
