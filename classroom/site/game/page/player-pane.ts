// One player's part of the page: their world, and once it is over, the offer of another game.
import { describeFault, FaultError } from '../../../../core/program/fault.js'
import { PlainError } from '../../../../core/text/plain-error.js'
import { messageOf, show } from '../../../../core/text/show.js'
import { make } from '../../../../world/browser/dom.js'
import { makeLastingNotice } from '../../../../world/browser/notices.js'
import { services, type PageOptions, type Mounted } from '../../../../world/browser/options.js'
import { addStyle } from '../../../../world/browser/style.js'
import type { Page } from './players.js'

export interface PlayerPane {
  readonly element: HTMLElement
  /** Starts a new world, once the last one has said goodbye. */
  play(room?: string): Promise<void>
  leave(): Promise<void>
  focus(): void
}

export interface PaneOptions {
  /** Shown over the world, when there are several. */
  readonly label?: string
  /** The links beside Play again: each address under its words. */
  readonly links: Readonly<Record<string, string>>
}

export function makePlayerPane(page: Page, options: PageOptions, { label, links }: PaneOptions): PlayerPane {
  const table = make('div', { className: 'table' })
  const again = make('button', { className: 'primary', onclick: () => void play().then(focus) }, 'Play again')
  const after = make('footer', { className: 'after', hidden: true }, again)
  after.append(...Object.entries(links).map(([words, href]) => make('a', { href }, words)))
  const element = make('section', { className: 'seat', ariaLabel: label ?? null }, table, after)
  if (label !== undefined) element.prepend(make('h2', { onclick: focus }, label))
  let mounted: Mounted | undefined
  let rounds = 0

  async function leave(): Promise<void> {
    const leaving = mounted
    mounted = undefined
    const closing = leaving?.close()
    table.replaceChildren()
    await closing
    after.hidden = false
  }

  async function play(room = options.room): Promise<void> {
    if (again.disabled) return
    again.disabled = true
    if (mounted !== undefined) await leave()
    after.hidden = true
    again.disabled = false
    table.replaceChildren()
    const round = ++rounds
    let code: string | undefined
    try {
      const started: Mounted = page(table, {
        ...options,
        room,
        onStatus(status) {
          // An earlier world may still be trying to say goodbye.
          if (round !== rounds) return
          options.onStatus?.(status)
          if (status.phase === 'connected') code = status.welcome.room ?? status.welcome.code
          if (status.phase === 'ended' && status.cause === 'restarted') queueMicrotask(() => void play(code))
        },
      })
      if (!(started?.done instanceof Promise))
        throw new PlainError(
          `The default export is a function, so it should return what mount gives, but it returned ${show(started)}.`,
        )
      mounted = started
      void started.done.catch(() => {}).then(() => mounted === started && (after.hidden = false))
    } catch (error) {
      await showError(table, error, options)
    }
  }

  function focus(): void {
    const canvas = table.querySelector<HTMLElement>('canvas[tabindex]')
    if (canvas !== null) canvas.focus({ preventScroll: true })
    else if (document.activeElement instanceof HTMLElement) document.activeElement.blur()
  }

  return { element, play, leave, focus }
}

/** Shows why a world could not start, with the student's line if it has one. */
export async function showError(element: HTMLElement, error: unknown, options: PageOptions): Promise<void> {
  addStyle()
  const stack = error instanceof Error ? (error.stack ?? '') : ''
  const fault =
    error instanceof FaultError
      ? error.fault
      : { blame: 'program' as const, clause: 'page', message: messageOf(error), stack }
  const notice = makeLastingNotice(fault.message, 'fault')
  element.replaceChildren(notice)
  if (error instanceof PlainError) return
  const located = await options[services]?.locate?.(fault).catch(() => undefined)
  if (located !== undefined) notice.textContent = describeFault(located)
}
