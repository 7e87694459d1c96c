// The button in the corner of a world that has sound.
import { make } from './dom.js'
import type { Output } from './audio-output.js'

const STYLE = `
.teachpack-view > .teachpack-mute {
  position: absolute; right: 6px; bottom: 6px; display: grid; place-items: center; box-sizing: border-box;
  width: 36px; height: 36px; min-height: 0; margin: 0; padding: 0; border: 1px solid #ffffff59; border-radius: 50%;
  background: #232b36b3; color: #f1f4f8; cursor: pointer; -webkit-tap-highlight-color: transparent;
}
.teachpack-view > .teachpack-mute:is(:hover, :focus-visible) { background: #232b36 }
.teachpack-mute[aria-pressed='true'] .waves, .teachpack-mute[aria-pressed='false'] .cross { display: none }
@media (pointer: coarse) { .teachpack-view > .teachpack-mute { width: 44px; height: 44px } }
`

const ICON = `
<svg viewBox="0 0 24 24" width="20" height="20" aria-hidden="true" fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round">
  <path d="M3 9.5h3.5L11 5.5v13l-4.5-4H3z" fill="currentColor" />
  <path class="waves" d="M15 9a4.5 4.5 0 0 1 0 6M18 6a8.5 8.5 0 0 1 0 12" />
  <path class="cross" d="M15.5 9l6 6m0-6l-6 6" />
</svg>`

export function addMuteButton(view: HTMLElement, output: Output, signal: AbortSignal): void {
  const button = make('button', {
    type: 'button',
    className: 'teachpack-mute',
    ariaLabel: 'Mute',
    innerHTML: ICON,
    onclick: () => output.toggleMute(),
    // If a click gave it the keyboard, the player's next space would press it again.
    onmousedown: (event) => event.preventDefault(),
  })
  function show(): void {
    button.setAttribute('aria-pressed', String(output.isMuted()))
    button.title = output.isMuted() ? 'Sound is off' : 'Sound is on'
  }
  show()
  output.onMute(show, signal)
  view.append(make('style', {}, STYLE), button)
}
