// A saved table in the lobby: sending its file, and showing what it holds and whose seats are still free.
import { notify, unmatched } from '../player'
import type { Room } from '../protocol'
import { button, type Controls, make } from './dom'

/** A message holds 256 kB at most, and JSON can spell one character with six. */
const PART_LENGTH = 40_000
const LARGEST_FILE = 2_000_000

/** A hidden field. To click it is to choose a file and load it. */
export function makeChooser(controls: Controls): HTMLElement {
  const chooser = Object.assign(make('input', ''), { type: 'file', accept: '.json', hidden: true })
  chooser.onchange = () => {
    const [file] = chooser.files ?? []
    if (file)
      upload(file, controls).catch(() => controls.update((view) => notify(view, `${file.name} cannot be read.`, true)))
    chooser.value = ''
  }
  return chooser
}

async function upload(file: File, controls: Controls): Promise<void> {
  if (file.size > LARGEST_FILE)
    return controls.update((view) => notify(view, `${file.name} is too large to be a saved table.`, true))
  const text = await file.text()
  const parts = Math.max(1, Math.ceil(text.length / PART_LENGTH))
  for (let part = 1; part <= parts; part++)
    controls.send({ type: 'load', part, parts, text: text.slice((part - 1) * PART_LENGTH, part * PART_LENGTH) })
}

export function report(room: Room, controls: Controls): HTMLElement | undefined {
  if (room.saved === null) return undefined
  const { players, differences } = room.saved
  const { absent, newcomers } = unmatched(room)
  const offers = (seat: string): readonly HTMLElement[] =>
    (room.you === room.owner ? newcomers : []).map((to) =>
      button('', `Give ${seat}'s seat to ${to}`, () => controls.send({ type: 'give', seat, to })),
    )
  const warning = (seat: string): HTMLElement =>
    make(
      'div',
      'warning',
      make('p', '', `Nobody has ${seat}'s seat. If you start now, it waits for ${seat}, with all that is theirs.`),
      ...offers(seat),
    )
  return make(
    'div',
    'saved',
    make('p', '', `A saved table is loaded, with seats for ${players.join(', ')}.`),
    make('p', '', differences.length === 0 ? 'The prototype is the same.' : 'The prototype has been edited since:'),
    make('ul', '', ...differences.map((difference) => make('li', '', difference))),
    ...absent.map(warning),
    newcomers.length > 0 && make('p', '', `New to this table, and starting with nothing: ${newcomers.join(', ')}.`),
  )
}
