// The script of an exported file: a bar, and under it the table.
import { type Contents, CONTENTS_ID, countsOf, type Crowd } from '../../../editor/export/contents.js'
import { make } from '../../../world/browser/dom.js'
import { isManyWorlds } from '../../../world/extras/ready-made.js'
import { fullScreenButton } from '../../site/game/page/full-screen.js'
import { showError } from '../../site/game/page/player-pane.js'
import { setTable, type Table } from './table.js'
import { type Loaded, unpack } from './unpack.js'
import '../../site/site.css'
import '../../site/game/page/game.css'
import './export.css'

const contents = JSON.parse(document.getElementById(CONTENTS_ID)?.textContent ?? '') as Contents
const note = make('p', { className: 'note', role: 'status', onclick: () => say('') })
const bar = make('header', { className: 'bar' }, make('h1', { className: 'title' }, contents.title), note)
const seats = make('main', { className: 'seats' })
document.body.classList.add('game', 'exported')
document.body.append(bar, make('div', { className: 'below' }, seats))

let noteTimer: ReturnType<typeof setTimeout> | undefined

/** The note lies over the picture. A fault stays there until it is clicked. */
function say(words: string, kind?: 'passing'): void {
  note.textContent = words
  note.classList.toggle('fault', kind !== 'passing')
  clearTimeout(noteTimer)
  if (kind === 'passing') noteTimer = setTimeout(say, 8000, '')
}

const fail = (error: unknown): Promise<void> => showError(seats, error, {})
unpack(contents).then(play).catch(fail)

function play(game: Loaded): void {
  let { crowd } = contents
  let table: Table | undefined
  let lastAskedFor = Promise.resolve()

  async function start(): Promise<void> {
    await table?.clear()
    say('')
    table = setTable(seats, game, crowd, { say, playAgain: restart })
    table.focus()
  }

  /** Each start waits for the one before, so there is never a second table. */
  function restart(): void {
    lastAskedFor = lastAskedFor.then(start).catch(fail)
  }

  function choice(label: string, which: keyof Crowd): HTMLElement {
    const options = countsOf(which).map((n) => make('option', { selected: n === crowd[which] }, String(n)))
    const select = make('select', {}, ...options)
    select.onchange = () => {
      crowd = { ...crowd, [which]: Number(select.value) }
      restart()
    }
    return make('label', {}, label, select)
  }

  if (game.universe !== undefined && !isManyWorlds(game.world)) bar.append(choice('Players', 'players'))
  if (game.bot !== undefined) bar.append(choice('Bots', 'bots'))
  bar.append(
    make('button', { type: 'button', onclick: restart }, 'Restart'),
    fullScreenButton(() => table?.focus()),
  )
  restart()
}
