// The panel's part for one world: buttons, a slider, the state and the events.
import { writeFile } from '#image-platform'
import { messageOf } from '../../../core/text/show.js'
import { make } from '../../../world/browser/dom.js'
import { makeEventList } from './event-list.js'
import { framesOf } from './frames.js'
import { makeGif } from './gif.js'
import type { Entry } from './event-log.js'
import type { Playback } from './playback.js'
import { showLines } from '../../../core/text/show-lines.js'

export interface View {
  readonly element: HTMLElement
  /** Brings it up to date with its recorder. */
  refresh(): void
}

export function makeView(recorder: Playback, gifName: string, restart: () => void): View {
  const step = (by: number) => (): void => recorder.goTo((recorder.current()?.number ?? 0) + by)
  const pause = button('Pause', () => (recorder.isPaused() ? recorder.resume() : recorder.pause()))
  const back = button('Back', step(-1))
  const forward = button('Forward', step(1))
  const tick = button('One tick', () => recorder.tick())
  const deliver = button('Next message', () => recorder.deliver())
  const save = button('Save GIF', () => void saveGif())
  const slider = make('input', { type: 'range', ariaLabel: 'Step', oninput: () => recorder.goTo(slider.valueAsNumber) })
  // Once it is let go, the arrow keys are the world's again.
  slider.addEventListener('pointerup', () => slider.blur())
  const hint = make('p', { className: 'hint' })
  const problem = make('p', { className: 'problem', role: 'alert' })
  const heading = make('h2')
  const state = make('pre', { className: 'state' })
  const events = makeEventList((number) => recorder.goTo(number))
  let shown: Entry | undefined

  async function saveGif(): Promise<void> {
    const { subject } = recorder
    save.disabled = true
    problem.textContent = ''
    try {
      const progress = (fraction: number): void => void (save.textContent = `${Math.floor(fraction * 100)}%`)
      writeFile(gifName, await makeGif(subject.world, subject.size(), framesOf(recorder.entries()), progress))
    } catch (error) {
      problem.textContent = `The GIF was not saved: ${messageOf(error)}`
    }
    Object.assign(save, { disabled: false, textContent: 'Save GIF' })
  }

  function refresh(): void {
    const [first, last, current] = [recorder.entries()[0], recorder.entries().at(-1), recorder.current()]
    if (first === undefined || last === undefined || current === undefined) return
    const isStepping = recorder.isPaused() && !recorder.isOver()
    pause.textContent = isStepping ? 'Resume' : 'Pause'
    pause.disabled = recorder.isOver()
    back.disabled = current === first
    forward.disabled = current === last
    tick.hidden = recorder.subject.world.clauses.onTick === undefined
    tick.disabled = !isStepping
    deliver.hidden = recorder.subject.isAlone
    deliver.disabled = recorder.waiting() === 0
    deliver.textContent = recorder.waiting() === 0 ? 'Next message' : `Next message (${recorder.waiting()})`
    Object.assign(slider, { min: first.number, max: last.number, value: current.number })
    hint.textContent = hintFor(recorder, current === last)
    heading.textContent = `State at step ${current.number}`
    events.show(recorder.entries(), current)
    if (current !== shown) state.textContent = showLines(current.moment.state, { columns: 40 })
    shown = current
  }

  const element = make(
    'div',
    { className: 'recorder' },
    make('div', { className: 'buttons' }, pause, back, forward, tick, deliver, button('Restart', restart), save),
    slider,
    hint,
    problem,
    make('section', {}, heading, state),
    make('section', {}, make('h2', {}, 'Events, newest first'), events.element),
  )
  return { element, refresh }
}

/** A click leaves the keyboard where it was, so that the space bar is still the world's. */
export const button = (label: string, onclick: () => void): HTMLButtonElement =>
  make('button', { type: 'button', onclick, onmousedown: (event) => event.preventDefault() }, label)

function hintFor(recorder: Playback, isLatest: boolean): string {
  if (recorder.isOver()) return 'The world is over. Step back to see how it got here.'
  if (!recorder.isPaused()) return 'Running.'
  if (isLatest) return 'Paused. A key or a click takes one step.'
  return recorder.subject.isAlone
    ? 'Looking back. A key or a click goes on from here.'
    : 'Looking back. A key or a click goes on from the latest step.'
}
