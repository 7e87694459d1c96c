// The join page: it remembers who you are, and sends you to a game.
import { tidyName } from '../../../../core/text/names.js'
import { make } from '../../../../world/browser/dom.js'
import { recall, remember } from '../../../../world/browser/storage.js'
import { anotherRoom } from '../../game/page/address.js'
import './join.css'

const all = <E extends Element>(selector: string): readonly E[] => [...document.querySelectorAll<E>(selector)]

/** The name, and the password if there is one. Each is kept in localStorage, where the game's page finds it. */
const fields = all<HTMLInputElement>('#name, #password')

/** Saves the fields if they are filled in. If not, it points at the first that is not. */
function identify(): boolean {
  for (const field of fields) if (field.id === 'name') field.value = tidyName(field.value)
  if (!fields.every((field) => field.reportValidity())) return false
  for (const field of fields) remember('localStorage', field.id, field.value)
  remember('sessionStorage', 'name', undefined)
  return true
}

const pick = (words: string): string => words.split(' ')[Math.floor(Math.random() * words.split(' ').length)] ?? ''

const suggestRoom = (): string =>
  `${pick('red blue green gold quick calm brave lucky')}-${pick('otter fox owl lynx newt crab wren yak')}-${Math.floor(Math.random() * 90) + 10}`

// The way back needs the name that this tab last played under, which may have come from a link.
for (const field of fields) field.value ||= recall('sessionStorage', field.id) ?? recall('localStorage', field.id) ?? ''

for (const span of all<HTMLElement>('[data-address]')) span.textContent = location.origin + span.dataset['address']

const unlessUnknown = (event: Event): void => (identify() ? undefined : event.preventDefault())
const plays = all<HTMLAnchorElement>('.play')
for (const link of [...plays, ...all<HTMLAnchorElement>('.choice a')]) link.addEventListener('click', unlessUnknown)
document.querySelector('#by-code')?.addEventListener('submit', unlessUnknown)

// Enter in the name field plays the first game.
for (const field of fields)
  field.addEventListener('keydown', (event) => event.key === 'Enter' && !event.isComposing && plays[0]?.click())

for (const form of all<HTMLFormElement>('.make-room')) {
  const input = form.elements.namedItem('room') as HTMLInputElement
  input.value = suggestRoom()
  // A browser would read a name made of dots as a step in the path.
  input.pattern = '.*[^. ].*'
  form.addEventListener('submit', (event) => {
    event.preventDefault()
    input.value = tidyName(input.value)
    if (form.reportValidity() && identify()) location.assign(`${form.action}/${encodeURIComponent(input.value)}`)
  })
}

const wayBack = make('p', { className: 'way-back', hidden: true })
document.querySelector('.you')?.after(wayBack)

/** Someone who went away in the middle of a game is shown the way back, while that room goes on. */
async function offerWayBack(): Promise<void> {
  const code = recall('localStorage', 'room')
  if (code === undefined) return
  const path = `/${encodeURIComponent(code)}`
  const { redirected, url } = await fetch(path, { method: 'HEAD' })
  wayBack.hidden = !redirected
  if (!redirected) return
  const game = decodeURIComponent(new URL(url).pathname.split('/')[1] ?? '')
  const link = (href: string, words: string): HTMLElement => make('a', { href, onclick: unlessUnknown }, words)
  wayBack.replaceChildren(link(path, `Go back to room ${code}`), ', or ', link(anotherRoom(game), 'start a new game'))
}

// The Back button may show this very page again, from the browser's cache.
addEventListener('pageshow', () => void offerWayBack().catch(() => {}))
