// Before the start: choosing a name and a colour, and for the owner, loading a saved table and starting.
import { notify, type View } from '../player'
import { type Colour, COLOURS, type Room } from '../protocol'
import { button, type Controls, dot, make, type Part, refill } from './dom'

/** A message holds 256 kB at most, and JSON can spell one character with six. */
const PART_LENGTH = 40_000
const LARGEST_FILE = 2_000_000

export function makeLobby(controls: Controls): Part {
  const name = Object.assign(make('input', ''), { required: true, maxLength: 24, autocomplete: 'nickname' })
  const swatches = Object.entries(COLOURS).map(([colour, css]) => {
    const swatch = Object.assign(make('input', 'swatch'), {
      type: 'radio',
      name: 'colour',
      value: colour,
      ariaLabel: colour,
    })
    swatch.style.background = css
    return swatch
  })
  const colours = make('fieldset', '', make('legend', '', 'Your colour'), ...swatches)
  const form = make('form', '', make('label', '', 'Your name', name), colours, make('button', 'primary', 'Take a seat'))
  form.onsubmit = (event) => {
    event.preventDefault()
    controls.send({
      type: 'sit',
      name: name.value,
      colour: (swatches.find((one) => one.checked)?.value ?? 'red') as Colour,
    })
  }

  const chooser = Object.assign(make('input', ''), { type: 'file', accept: '.json', hidden: true })
  chooser.onchange = () => {
    const [file] = chooser.files ?? []
    if (file)
      upload(file, controls).catch(() => controls.update((view) => notify(view, `${file.name} cannot be read.`, true)))
    chooser.value = ''
  }

  const [heading, rest] = [make('header', ''), make('div', 'company')]
  const element = make('div', 'lobby', make('div', '', heading, form, rest, chooser))

  function nextSteps({ you, owner, started }: Room): readonly HTMLElement[] {
    if (started) return [make('p', '', 'This game has started. To go on as a player who was saved, give their name.')]
    if (you === null) return []
    const again = button('', 'Change my name or colour', () => (form.hidden = false))
    if (you !== owner) return [make('p', '', `Waiting for ${owner} to start the game.`), again]
    return [
      make('p', '', "Send testers the room's link, from the top bar. Nobody can join after the start."),
      button('primary', 'Start the game', () => controls.send({ type: 'start' })),
      button('', 'Load a saved table', () => chooser.click()),
      again,
    ]
  }

  function show({ room, suggestedName, ending }: View, before: View): void {
    if (suggestedName !== before.suggestedName) name.value = suggestedName.slice(0, name.maxLength)
    if (room === before.room && ending === before.ending && heading.hasChildNodes()) return
    refill(heading, make('h1', '', room?.title ?? 'Tabletop'), make('p', '', ending ?? room?.description ?? 'Joining…'))
    form.hidden = room === null || room.you !== null || ending !== null
    if (room === null || ending !== null) return refill(rest)

    colours.hidden = room.started
    for (const swatch of swatches)
      swatch.disabled = room.seats.some((seat) => seat.colour === swatch.value && seat.name !== room.you)
    const free = swatches.filter((swatch) => !swatch.disabled)
    if (free[0] && !free.some((swatch) => swatch.checked)) free[0].checked = true
    const players = room.seats.map((seat) =>
      make(
        'span',
        'player',
        dot(COLOURS[seat.colour]),
        seat.name,
        seat.name === room.owner && make('small', '', 'owner'),
      ),
    )
    refill(rest, make('div', 'players', ...players), room.saved && report(room.saved), ...nextSteps(room))
  }
  return { element, show }
}

const report = ({ players, differences }: NonNullable<Room['saved']>): HTMLElement =>
  make(
    'div',
    'saved',
    make('p', '', `A saved table is loaded, with seats for ${players.join(', ')}.`),
    make('p', '', differences.length === 0 ? 'The prototype is the same.' : 'The prototype has been edited since:'),
    make('ul', '', ...differences.map((difference) => make('li', '', difference))),
  )

async function upload(file: File, controls: Controls): Promise<void> {
  if (file.size > LARGEST_FILE)
    return controls.update((view) => notify(view, `${file.name} is too large to be a saved table.`, true))
  const text = await file.text()
  const parts = Math.max(1, Math.ceil(text.length / PART_LENGTH))
  for (let part = 1; part <= parts; part++)
    controls.send({ type: 'load', part, parts, text: text.slice((part - 1) * PART_LENGTH, part * PART_LENGTH) })
}
