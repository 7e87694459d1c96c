// The first screen: every game, its rooms, and who is in them.
import { make } from '../../../world/browser/dom.js'
import type { Overview, RoomCard } from '../api.js'
import { chip, headcountText, linkToRoom, liveList, roomTitle, type Screen, setText, type Shell } from './room-card.js'
import { ask } from './requests.js'
import { stuckPanel } from './stuck.js'

/** A room with more names than this takes the whole width. */
const CROWDED = 16

export function overviewScreen(shell: Shell): Screen {
  let game: string | undefined
  let page = 1
  const choose = (newGame: string | undefined, newPage: number): void => {
    game = newGame
    page = newPage
    shell.refresh()
  }

  const figures = make('div', { className: 'figures' })
  const away = make('div', { className: 'chips away-list' })
  const tabs = make('div', { className: 'tabs' })
  const ended = make('input', { type: 'checkbox', onchange: () => choose(game, 1) })
  const rooms = make('div', { className: 'rooms' })
  const empty = make('p', { className: 'dim' })
  const back = make('button', { onclick: () => choose(game, page - 1) }, 'Previous')
  const forward = make('button', { onclick: () => choose(game, page + 1) }, 'Next')
  const place = make('span')
  const pager = make('nav', { className: 'row', hidden: true }, back, place, forward)
  const stuck = stuckPanel(shell)

  const showRooms = liveList(rooms, drawRoom)
  const showFigures = liveList(figures, ([label, count]: readonly [string, number]) =>
    make('p', { className: count > 0 ? label : '' }, make('b', {}, String(count)), ` ${label}`),
  )
  const showAway = liveList(away, ({ name, roomId }: Overview['away'][number]) =>
    make('a', { className: 'chip away', href: linkToRoom(roomId) }, make('bdi', {}, name)),
  )
  const showTabs = liveList(tabs, (tab: { name?: string; title: string; rooms: number; isChosen: boolean }) =>
    make(
      'button',
      { ariaPressed: String(tab.isChosen), onclick: () => choose(tab.name, 1) },
      `${tab.title} `,
      make('small', {}, String(tab.rooms)),
    ),
  )

  const filters = make('div', { className: 'row' }, tabs, make('label', { className: 'dim' }, ended, ' Ended rooms'))
  const left = make('section', {}, make('div', { className: 'class' }, figures, away), filters, rooms, empty, pager)
  return {
    element: make('div', { className: 'columns' }, left, make('aside', {}, stuck.element)),
    async update() {
      const search = shell.search()
      const asked = page
      const view = await ask<Overview>('overview', { search, game, page, ended: ended.checked ? 1 : undefined })
      if (page === asked) page = view.page
      const total = view.games.reduce((sum, each) => sum + each.rooms, 0)
      const all = { name: undefined, title: 'All games', rooms: total }
      showFigures([
        ['connected', view.headcount.connected],
        ['away', view.headcount.away],
      ])
      showAway(view.away)
      showTabs([all, ...view.games].map((tab) => ({ ...tab, isChosen: tab.name === game })))
      showRooms(view.rooms)
      const none = ended.checked ? 'No room has ended.' : 'No rooms yet. One opens when the first student joins.'
      setText(empty, view.rooms.length > 0 ? '' : search === '' ? none : 'No room or student has that name.')
      pager.hidden = view.pages === 1
      back.disabled = view.page === 1
      forward.disabled = view.page === view.pages
      setText(place, `Page ${view.page} of ${view.pages}`)
      stuck.show(view.stuck)
      return 1000
    },
  }
}

function drawRoom(room: RoomCard): HTMLElement {
  const { id, game, name, code, status, headcount, people, more } = room
  const badge = status === 'running' ? [] : [make('span', { className: `badge ${status}` }, status)]
  const about = [game, ...(name === null ? [] : [code]), headcountText(headcount)].join(' · ')
  const rest = more === 0 ? [] : [make('li', { className: 'dim' }, `and ${more} more`)]
  return make(
    'a',
    { className: people.length > CROWDED ? 'card crowded' : 'card', href: linkToRoom(id) },
    make('header', {}, make('h3', { dir: 'auto' }, roomTitle(room)), ...badge),
    make('p', { className: 'dim' }, about),
    make('ul', { className: 'chips' }, ...people.map((person) => chip(person, person.name)), ...rest),
  )
}
