// Above the board: who has control, a tab for each map and mat, and the game's own actions.
import { GAME } from 'teachpack/model'
import { activeIn, isOpen, menuOf, thingsOf, toggle, type View } from '../player'
import { COLOURS } from '../protocol'
import { button, type Controls, dot, make, type Part, refill } from './dom'
import { titleOf } from './faces'
import { hintOf, type Menu } from './menu'

export function makeStrip(controls: Controls, menu: Menu): Part {
  const element = make('nav', 'strip')
  let shown = ''

  const menuButton = (label: string, className: string, branch: string): HTMLElement =>
    button(className, label, ({ currentTarget }) => {
      const { left, bottom } = (currentTarget as HTMLElement).getBoundingClientRect()
      menu.open(GAME, { x: left - 6, y: bottom }, {}, branch)
    })

  function show(view: View): void {
    const { seats = [], you, owner } = view.room ?? {}
    const active = activeIn(view)
    const areas = thingsOf(view, 'area').map((area) => ({ area, open: isOpen(view, area) }))
    const undo = menuOf(view, GAME).find(({ key }) => key === 'undo')
    const facts = JSON.stringify([seats, you, owner, active, areas, undo])
    if (facts === shown) return
    shown = facts

    const players = seats.map(({ name, colour, here }) => {
      const remark = !here ? 'away' : name !== active ? '' : name === you ? 'your turn' : 'playing'
      const className = `player${name === active ? ' active' : ''}${here ? '' : ' away'}`
      return make('span', className, dot(COLOURS[colour]), make('span', '', name), remark && make('small', '', remark))
    })
    const tabs = areas.map(({ area, open }) => {
      const tab = button('', titleOf(area), () => controls.update((now) => toggle(now, area)), open ? 'Close' : 'Open')
      Object.assign(tab.dataset, { drop: '', dropOn: area.id })
      return Object.assign(tab, { ariaPressed: String(open) })
    })
    const isActiveAway = seats.some(({ name, here }) => name === active && !here)
    const mayPass = active === you || (isActiveAway && owner === you)
    refill(
      element,
      make('div', 'players', ...players),
      make('div', 'tabs', ...tabs),
      make(
        'div',
        'orders',
        undo && button('', undo.label, () => controls.perform(GAME, undo.key), hintOf(undo)),
        mayPass && menuButton('Pass', 'primary', 'pass/'),
        menuButton('Game', '', ''),
      ),
    )
  }
  return { element, show }
}
