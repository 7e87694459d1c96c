import { make } from '../../../../world/browser/dom.js'

/** The bar's button for it. `refocus` gives the keyboard back to the game. */
export function fullScreenButton(refocus: () => void): HTMLButtonElement {
  function onclick(): void {
    void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen())
    refocus()
  }
  const words = { title: 'Full screen', ariaLabel: 'Full screen' }
  return make('button', { type: 'button', className: 'full', hidden: !document.fullscreenEnabled, onclick, ...words })
}
