// The look of a mounted world. It is here, not in a CSS file, so that `mount` works in any page with no set-up.
import { make } from './dom.js'

const STYLE = `
.teachpack-stage { position: relative; display: flex; flex-direction: column; width: 100%; height: 100%; min-height: 0 }
.teachpack-stage:fullscreen { background: #12161c }
.teachpack-view { position: relative; flex: 1 1 auto; min-width: 100%; max-width: 100%; min-height: 0 }
.teachpack-view canvas {
  position: absolute; outline: none; background: white;
  user-select: none; -webkit-user-select: none; -webkit-tap-highlight-color: transparent;
}
.teachpack-spoken { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }

.teachpack-floating { position: absolute; inset: 8px 8px auto; pointer-events: none }
.teachpack-floating p, .teachpack-plain {
  box-sizing: border-box; width: fit-content; max-width: min(100%, 44rem); margin: 0 auto 6px; padding: 8px 14px;
  border-radius: 8px; background: #232b36; color: #f1f4f8; box-shadow: 0 2px 10px #0006;
  font: 14px/1.4 system-ui, sans-serif; white-space: pre-wrap; overflow-wrap: anywhere;
}
.teachpack-floating p:empty { display: none }
.teachpack-link[data-phase='connecting'] { animation: teachpack-late 1s step-end }
@keyframes teachpack-late { from { visibility: hidden } }
.teachpack-floating .teachpack-passing { border-left: 4px solid #f2b84b; pointer-events: auto; cursor: pointer }
.teachpack-plain { flex: none; margin: 8px auto }
.teachpack-fault {
  flex: none; box-sizing: border-box; max-height: 60%; margin: 8px 0 0; padding: 12px 16px; overflow: auto;
  border-left: 4px solid #ff6b6b; background: #2b171b; color: #ffe3e3; text-align: left;
  font: 14px/1.5 ui-monospace, Menlo, Consolas, monospace; white-space: pre-wrap; overflow-wrap: anywhere;
}

.teachpack-pad {
  flex: none; display: flex; gap: 10px; box-sizing: border-box; width: 100%; max-width: 520px; margin: 0 auto; padding: 10px 6px;
  touch-action: none; user-select: none; -webkit-user-select: none;
}
.teachpack-pad > div { flex: 3; display: grid; grid-template-columns: repeat(3, 1fr); gap: 4px }
.teachpack-pad > .middle { flex: 2; grid-template-columns: 1fr 1fr }
.teachpack-pad .cross :first-child { grid-column: 2 }
.teachpack-pad .cross :nth-child(2) { grid-column: 1 }
.teachpack-pad .middle :last-child { grid-column: span 2 }
.teachpack-pad :is(button, label) {
  min-width: 0; height: 46px; margin: 0; padding: 0; border: 1px solid #465365; border-radius: 10px;
  background: #2a3441; color: #f1f4f8; font: 600 16px system-ui, sans-serif; cursor: pointer; touch-action: none;
}
.teachpack-pad button.held, .teachpack-pad label:focus-within { background: #5a6f8c }
.teachpack-keys { display: grid; grid-template-columns: repeat(4, 1fr) 2fr 1.4fr; gap: 4px }
.teachpack-keys label { position: relative; display: grid; place-items: center; box-sizing: border-box }
.teachpack-keys input { position: absolute; inset: 0; box-sizing: border-box; width: 100%; opacity: 0; font-size: 16px }
`

const sheet = (): HTMLElement | null => document.getElementById('teachpack-style')

/** Puts the style in the page, once, ahead of the page's own so that those win. */
export function addStyle(): void {
  if (sheet() === null) document.head.prepend(make('style', { id: 'teachpack-style' }, STYLE))
}
