// Before the start: choosing a name and a colour, and for the owner, loading a saved table and starting.
import { type View, wayBack } from '../player'
import { type Colour, COLOURS, type Room } from '../protocol'
import { button, type Controls, dot, make, type Part, refill } from './dom'
import { makeChooser, report } from './loading'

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

  const chooser = makeChooser(controls)
  const [heading, rest] = [make('header', ''), make('div', 'company')]
  const element = make('div', 'lobby', make('div', '', heading, form, rest, chooser))

  // The first click of two changes the lobby, so the second would press whichever button has come under the pointer.
  const ignoreSecond = (event: MouseEvent): void => {
    if (event.detail < 2 || !(event.target instanceof HTMLButtonElement)) return
    event.preventDefault()
    event.stopPropagation()
  }
  element.addEventListener('click', ignoreSecond, { capture: true })

  const start = button('primary', 'Start the game', () => {
    start.disabled = true
    controls.send({ type: 'start' })
  })

  function nextSteps(view: View, { you, owner, started, seats, saved }: Room): readonly HTMLElement[] {
    const away = seats.flatMap((seat) => (seat.here ? [] : [seat.name])).join(', ')
    if (started)
      return [
        make('p', '', `This game has started. To go on as a player who was saved, give their name. Not here: ${away}.`),
        make('p', '', wayBack(view)),
      ]
    if (you === null) return []
    const again = button('', 'Change my name or colour', () => (form.hidden = false))
    if (you !== owner) return [make('p', '', `Waiting for ${owner} to start the game.`), again]
    return [
      make('p', '', "Send testers the room's link, from the top bar. Nobody can join after the start."),
      start,
      saved === null
        ? button('', 'Load a saved table', () => chooser.click())
        : button('', 'Unload the saved table', () => controls.send({ type: 'unload' })),
      again,
    ]
  }

  function show(view: View, before: View): void {
    const { room, suggestedName, ending, notice } = view
    if (notice !== before.notice) start.disabled = false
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
    refill(rest, make('div', 'players', ...players), report(room, controls), ...nextSteps(view, room))
  }
  return { element, show }
}
