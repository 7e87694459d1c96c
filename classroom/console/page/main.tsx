// The instructor's console. The address says which screen is shown: #room=<id>, or else the overview.
import { messageOf } from '../../../core/text/show.js'
import './console.css'
import { overviewScreen } from './overview.js'
import { type Screen, setText, type Shell } from './room-card.js'
import { roomScreen } from './room.js'
import { ask, hideKey, keepAsking } from './requests.js'

hideKey()

const search = document.querySelector('#search') as HTMLInputElement

/** Shows a sentence in one of the page's two alerts, or hides it. */
function say(alert: '#outage' | '#complaint', sentence?: string): void {
  const element = document.querySelector(alert) as HTMLElement
  element.hidden = sentence === undefined
  setText(element, sentence ?? '')
}

const shell: Shell = {
  search: () => search.value,
  refresh: () => refresh(),
  async post<T>(route: string, room: string | undefined, body: object) {
    say('#complaint')
    try {
      return await ask<T>(route, { room }, body)
    } catch (error) {
      say('#complaint', messageOf(error))
      return undefined
    } finally {
      refresh()
    }
  },
}

const overview = overviewScreen(shell)

function screenOfAddress(): Screen {
  const room = new URLSearchParams(location.hash.slice(1)).get('room')
  const chosen = room === null ? overview : roomScreen(shell, room)
  document.querySelector('main')?.replaceChildren(chosen.element)
  return chosen
}

let screen = screenOfAddress()

const refresh = keepAsking(async () => {
  try {
    const wait = await screen.update()
    say('#outage')
    return wait
  } catch (error) {
    say('#outage', messageOf(error))
    return 1000
  }
})

search.addEventListener('input', refresh)
addEventListener('hashchange', () => {
  say('#complaint')
  search.value = ''
  screen = screenOfAddress()
  refresh()
})
