// The script of a published game's page. It is any game's page, around a world that is in a sandbox.
import { renderSVG } from 'uqr'
import { svgAddress } from '../../../core/text/markup.js'
import { make } from '../../../world/browser/dom.js'
import type { PageOptions } from '../../../world/browser/options.js'
import { startGamePage } from '../../site/game/page/main.js'
import type { PageSettings } from '../../site/game/page/settings.js'
import { playSandboxed } from './sandboxed.js'
import './play.css'

const settings = JSON.parse(document.getElementById('settings')?.textContent ?? '') as PageSettings
startGamePage((element: HTMLElement, options: PageOptions) => playSandboxed(settings.game, element, options), settings)

/** Once the player is in a room, the page's address is that room's. */
function invite(): void {
  const link = location.origin + location.pathname
  const dialog = make(
    'dialog',
    { className: 'invitation', ariaLabel: 'Invite a friend', onclose: () => dialog.remove() },
    make('img', { src: svgAddress(renderSVG(link, { border: 3 })), alt: `A QR code for ${link}` }),
    make('p', {}, link),
    make('form', { method: 'dialog' }, make('button', {}, 'Close')),
  )
  document.body.appendChild(dialog).showModal()
}

document.querySelector('.bar .bot')?.before(make('button', { type: 'button', onclick: invite }, 'Invite'))
