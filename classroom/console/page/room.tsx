// One room: its controls, its history, its state and its people.
import { make } from '../../../world/browser/dom.js'
import { type Attendee, MOST_BOTS_AT_ONCE, type Order, type RoomView } from '../api.js'
import { historyPanel } from './room-history.js'
import { chip, headcountText, linkToRoom, liveList, roomTitle, type Screen, setText, type Shell } from './room-card.js'
import { addressOf, ask } from './requests.js'
import { stuckPanel } from './stuck.js'

export function roomScreen(shell: Shell, id: string): Screen {
  /** Gives an order, after asking `question` if it cannot be undone. */
  async function give(order: Order, question?: string): Promise<void> {
    if (question !== undefined && !confirm(question)) return
    const after = await shell.post<{ readonly id: string }>('order', id, order)
    if (after !== undefined && after.id !== id) location.replace(linkToRoom(after.id))
  }

  const title = make('h1', { dir: 'auto' })
  const about = make('span', { className: 'dim' })
  const badge = make('span')
  const controls = roomControls(id, give)
  const history = historyPanel(shell)
  const stuck = stuckPanel(shell)
  const text = make('pre', { className: 'to-text' })
  const textPanel = make('section', { hidden: true }, make('h2', {}, 'toText'), text)
  const state = make('pre', { className: 'state', tabIndex: 0 })
  const peopleHeading = make('h2')
  const people = make('ul', { className: 'chips people' })
  const more = make('p', { className: 'dim' })

  const showPeople = liveList(people, (person: Attendee) => {
    const { world, presence } = person
    const onclick = (): void => void give({ action: 'remove', world }, `Remove ${world} from the room?`)
    const remove = make('button', { onclick, ariaLabel: `Remove ${world}`, title: `Remove ${world}` }, '×')
    return presence === 'left' ? chip(person, world) : chip(person, world, remove)
  })

  const header = make('div', { className: 'row heading' }, make('a', { href: '#' }, '‹ Rooms'), title, badge, about)
  const aside = make(
    'aside',
    {},
    textPanel,
    make('section', {}, make('h2', {}, 'State'), state),
    stuck.element,
    make('section', {}, peopleHeading, people, more),
  )
  const left = make('section', {}, header, controls.element, history.element)
  return {
    element: make('div', { className: 'columns room' }, left, aside),
    async update() {
      const view = await ask<RoomView>('room', { room: id, step: history.step(), search: shell.search() })
      const { scene, status } = view
      setText(title, roomTitle(view))
      setText(about, view.name === null ? view.title : `${view.title} · ${view.code}`)
      setText(badge, status)
      badge.className = `badge ${status}`
      controls.show(view)
      history.show(view)
      if (scene.kind !== 'seeking') {
        const said = scene.kind === 'shown' ? scene.text : undefined
        textPanel.hidden = said === undefined
        setText(text, said ?? '')
        setText(state, scene.kind === 'shown' ? scene.state : '')
      }
      setText(peopleHeading, `People: ${headcountText(view.headcount)}`)
      showPeople(view.people)
      setText(more, view.more === 0 ? '' : `And ${view.more} more. Search for a name.`)
      stuck.show(view.stuck)
      return scene.kind === 'seeking' ? 0 : history.step() === undefined ? 400 : 1000
    },
  }
}

function roomControls(
  room: string,
  give: (order: Order, question?: string) => Promise<void>,
): { readonly element: HTMLElement; show(view: RoomView): void } {
  const button = (label: string, order: Order, question?: string): HTMLButtonElement =>
    make('button', { onclick: () => void give(order, question) }, label)
  const link = (label: string, route: string, how: Partial<HTMLAnchorElement>): HTMLElement =>
    make('a', { className: 'button', href: addressOf(route, { room }), ...how }, label)

  const pause = button('Pause', { action: 'pause' })
  const resume = Object.assign(button('Resume', { action: 'resume' }), { className: 'primary' })
  const count = make('input', { type: 'number', value: '1', min: '1', max: String(MOST_BOTS_AT_ONCE), required: true })
  count.ariaLabel = 'How many bots'
  const bots = make('form', {}, count, make('button', {}, 'Add bots'))
  bots.onsubmit = (event) => {
    event.preventDefault()
    void give({ action: 'bots', count: count.valueAsNumber })
  }
  const whileLive = make(
    'span',
    { className: 'while-live', hidden: true },
    pause,
    resume,
    button('Restart', { action: 'restart' }, 'Restart this room from its initial state?'),
    button('Close', { action: 'close' }, 'Close this room, and end its game for everybody in it?'),
    bots,
    link('Show on projector', 'projector', { target: '_blank' }),
  )
  return {
    element: make(
      'div',
      { className: 'row controls' },
      whileLive,
      link('Download journal', 'journal', { download: '' }),
    ),
    show({ status, hasBot }) {
      whileLive.hidden = status === 'ended'
      pause.hidden = status === 'paused'
      resume.hidden = status !== 'paused'
      bots.hidden = !hasBot
    },
  }
}
