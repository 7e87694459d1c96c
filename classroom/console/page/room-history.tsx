// A room's sequence diagram, with the slider that goes back through its history.
import type { Diagram } from '../../../testing/diagram/layout.js'
import { diagramSvg } from '../../../testing/diagram/svg.js'
import { make } from '../../../world/browser/dom.js'
import type { RoomView } from '../api.js'
import { setText, type Shell } from './room-card.js'

export interface History {
  readonly element: HTMLElement
  /** The step that the instructor has gone back to, or undefined to follow the room. */
  step(): number | undefined
  show(view: RoomView): void
}

const figure = (count: number): string => count.toLocaleString('en')

/** diagramSvg escapes every name and message. */
const svgOf = (diagram: Diagram): SVGSVGElement =>
  make('div', { innerHTML: diagramSvg(diagram) }).firstElementChild as SVGSVGElement

/** The height of the strip at the top of a diagram that names its lanes. */
const NAMES_HEIGHT = 40

/** That strip by itself, to stay in view while the diagram scrolls under it. */
function laneNames({ lanes }: Diagram): Element {
  const strip = svgOf({ lanes, rows: [], arrows: [], skipped: 0 })
  strip.viewBox.baseVal.height = NAMES_HEIGHT
  strip.setAttribute('height', String(NAMES_HEIGHT))
  return make('div', { className: 'lanes', ariaHidden: 'true' }, strip)
}

export function historyPanel(shell: Shell): History {
  let chosen: number | undefined
  let steps = 0
  let drawn = ''
  const goTo = (step: number | undefined): void => {
    chosen = step === undefined ? undefined : Math.min(Math.max(step, 0), steps)
    slider.valueAsNumber = chosen ?? steps
    shell.refresh()
  }
  const stepBy = (count: number) => (): void => goTo((chosen ?? steps) + count)

  const slider = make('input', { type: 'range', min: '0', max: '0', ariaLabel: 'History' })
  slider.oninput = () => goTo(slider.valueAsNumber < steps ? slider.valueAsNumber : undefined)
  const back = make('button', { onclick: stepBy(-1), ariaLabel: 'One step back' }, '‹')
  const forward = make('button', { onclick: stepBy(1), ariaLabel: 'One step forward' }, '›')
  const live = make('button', { className: 'live', onclick: () => goTo(chosen === undefined ? steps : undefined) })
  const place = make('output')
  const paper = make('div', { className: 'paper', tabIndex: 0 })
  paper.onclick = ({ target }) => {
    const step = (target as Element).closest('[data-step]')?.getAttribute('data-step')
    if (step && getSelection()?.isCollapsed) goTo(Number(step))
  }

  /** Shows a diagram, or a sentence in its place. */
  function draw(shown: Diagram | string): void {
    if (JSON.stringify(shown) === drawn) return
    drawn = JSON.stringify(shown)
    const wasAtEnd = paper.scrollHeight - paper.scrollTop - paper.clientHeight < 40
    paper.replaceChildren(...(typeof shown === 'string' ? [make('p', {}, shown)] : [laneNames(shown), svgOf(shown)]))
    if (wasAtEnd || chosen !== undefined) paper.scrollTop = paper.scrollHeight
  }

  const controls = make('div', { className: 'row' }, back, slider, forward, live, place)
  return {
    element: make('section', { className: 'history' }, controls, paper),
    step: () => chosen,
    show({ scene, status, ...view }) {
      steps = view.steps
      slider.max = String(steps)
      if (chosen === undefined) slider.valueAsNumber = steps
      back.disabled = (chosen ?? steps) === 0
      forward.disabled = (chosen ?? steps) === steps
      live.ariaPressed = String(chosen === undefined)
      setText(live, status === 'ended' ? 'End' : 'Live')
      paper.classList.toggle('stale', scene.kind === 'seeking')
      if (scene.kind === 'seeking') {
        setText(place, `Replaying: step ${figure(scene.reached)} on the way to ${figure(chosen ?? steps)}`)
      } else if (scene.kind === 'failed') {
        setText(place, `Step ${figure(chosen ?? steps)} of ${figure(steps)}`)
        draw(scene.reason)
      } else {
        setText(place, `Step ${figure(scene.step)} of ${figure(chosen === undefined ? scene.step : steps)}`)
        const quiet = scene.step === 0 ? 'Nothing has happened yet.' : 'Nothing has happened since the server started.'
        draw(scene.diagram.rows.length === 0 ? quiet : scene.diagram)
      }
    },
  }
}
