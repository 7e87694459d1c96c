// The console's three pages, as the server sends them.
import { renderSVG } from 'uqr'
import type { Asset } from '../site/asset.js'
import { html } from '../../core/text/markup.js'
import { htmlPage } from '../site/html.js'
import { ownPage } from '../site/own-page.js'
import type { ShownKey } from './key.js'

export const CONSOLE_PAGE = ownPage('console', 'console/page')
export const PROJECTOR_PAGE = ownPage('projector', 'console/projector')

export function consolePage(joinLink: string, hasClass = false): Asset {
  const body = html`<div id="console" data-join-link="${joinLink}" data-has-class="${String(hasClass)}"></div>`
  return htmlPage('Console · teachpack', CONSOLE_PAGE.tags, body)
}

/**
 * What the class sees on the wall. `room` is the one that `link` leads to, if it leads to one, with the path of its
 * game's page. Then the page shows the link once it has heard that the room lets people in, and offers that page too.
 */
export function projectorPage(
  link: string,
  needsPassword: boolean,
  room?: { readonly id: string; readonly path: string },
): Asset {
  const code = `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 3 }))}`
  const isLocal = /^https?:\/\/(localhost|127\.0\.0\.1)[:/]/.test(link)
  const body = html`<main class="projector" data-room="${room?.id ?? ''}" data-game="${room?.path ?? ''}">
    <div id="invitation" ${room !== undefined && html`hidden`}>
      <img src="${code}" alt="A QR code for ${link}" />
      <p class="dim">Scan the code, or go to</p>
      <h1>${link}</h1>
      ${needsPassword && html`<p>You will need the class password.</p>`}
      ${isLocal && html`<p class="local">Only this machine can connect. Add --lan to let others in.</p>`}
    </div>
    <p id="headcount" role="status"></p>
    <div id="game"></div>
  </main>`
  return htmlPage('Join the class', PROJECTOR_PAGE.tags, body)
}

const COMPLAINTS: Partial<Record<ShownKey, string>> = {
  wrong: 'That is not the key of this console.',
  old: 'The key has changed since this browser was last here.',
}

/** What is sent in place of a page to anybody without the key. The right key leads on to `roomId`, if there is one. */
export function lockedPage(shown: ShownKey, roomId: string | undefined): Asset {
  const complaint = COMPLAINTS[shown]
  const body = html`<main class="notice">
    <h1>The console is for the instructor</h1>
    <p>Open the link that <code>teachpack serve</code> printed, or give the key at its end.</p>
    ${complaint !== undefined && html`<p role="alert"><strong>${complaint}</strong></p>`}
    <form>
      ${roomId !== undefined && html`<input name="room" type="hidden" value="${roomId}" />`}
      <input name="key" type="password" aria-label="Key" autocomplete="off" autofocus required />
      <button class="primary">Open</button>
    </form>
    <p><a href="/">Join a game</a></p>
  </main>`
  return htmlPage('Console · teachpack', html``, body)
}
