// The tabletop's page. The world holds all that the player knows; each part of the page shows some of it, and turns
// what the player does into an event with `update`.
import { makePackage } from 'teachpack'
import { mount, type Mounted, type MountOptions } from 'teachpack/browser'
import './page/style/index.css'
import { makeBoard } from './page/board'
import { type Controls, make } from './page/dom'
import { attachGestures } from './page/gestures'
import { makeLobby } from './page/lobby'
import { attachHotkeys, makeMenu } from './page/menu'
import { makeStrip } from './page/strip'
import { makeToast } from './page/toast'
import { makeTray } from './page/tray'
import { NO_VIEW, perform, type View } from './player'
import type { Request } from './protocol'
import world from './world'

export default function page(element: HTMLElement, options: MountOptions): Mounted<View, Request> {
  const overview = make('div', 'overview')
  const toast = makeToast()
  const onEnd = (fault?: string): void => {
    if (fault !== undefined) toast.keep(fault)
    options.onEnd?.(fault)
  }
  const mounted = mount(world, overview, { ...options, onEnd })
  const controls: Controls = {
    view: () => mounted.state(),
    update: (handler) => mounted.update(handler),
    send: (request) => mounted.update((view) => makePackage(view, request)),
    perform: (id, key, input) => mounted.update((view) => perform(view, id, key, input)),
  }

  const [lobby, board, menu] = [makeLobby(controls), makeBoard(controls, overview), makeMenu(controls)]
  const [strip, tray] = [makeStrip(controls, menu), makeTray(controls)]
  const playing = make('div', 'measured', make('div', 'playing', strip.element, board.element, tray.element))
  const root = element.appendChild(make('div', 'tabletop', lobby.element, playing, menu.element, toast.element))
  const onPage = new AbortController()
  attachGestures(root, board, menu, controls)
  attachHotkeys(root, menu, controls, onPage.signal)

  let before = NO_VIEW
  mounted.subscribe((view) => {
    const last = before
    before = view
    lobby.element.hidden = view.room?.started === true && view.room.you !== null
    playing.hidden = !lobby.element.hidden
    playing.inert = view.ending !== null
    for (const part of [lobby, strip, board, tray, menu, toast]) part.show(view, last)
    if (view.download !== null && last.download === null) {
      download(`${view.room?.title} ${new Date().toLocaleDateString('sv')}.table.json`, view.download)
      controls.update((now) => ({ ...now, download: null }))
    }
  })

  return {
    ...mounted,
    close() {
      onPage.abort()
      root.remove()
      return mounted.close()
    },
  }
}

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }))
  Object.assign(make('a', ''), { href, download: name }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}
