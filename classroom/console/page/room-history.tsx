// A room's sequence diagram, and the slider that goes back through its history.
import type { RefObject, VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { diagramSvg, laneNamesSvg } from '../../../testing/diagram/svg.js'
import type { RoomView, SceneView } from '../api.js'

interface Stepping {
  /** The step that the instructor has gone back to, or undefined to follow the room. */
  readonly step: number | undefined
  readonly onStep: (step: number | undefined) => void
}

export function HistorySlider({ view, step, onStep }: Stepping & { readonly view: RoomView }): VNode {
  const { steps, status } = view
  const at = step ?? steps
  return (
    <div class="row">
      <button aria-label="One step back" disabled={at === 0} onClick={() => onStep(at - 1)}>
        ‹
      </button>
      <input
        type="range"
        aria-label="History"
        min={0}
        max={steps}
        value={at}
        onInput={({ currentTarget: { valueAsNumber } }) => onStep(valueAsNumber < steps ? valueAsNumber : undefined)}
      />
      <button aria-label="One step forward" disabled={at >= steps} onClick={() => onStep(at + 1)}>
        ›
      </button>
      <button
        class="live"
        aria-pressed={step === undefined}
        onClick={() => onStep(step === undefined ? steps : undefined)}
      >
        {status === 'ended' ? 'End' : 'Live'}
      </button>
      <output>{placeText(view, step)}</output>
    </div>
  )
}

const figure = (count: number): string => count.toLocaleString('en')

function placeText({ scene, steps }: RoomView, step: number | undefined): string {
  switch (scene.kind) {
    case 'seeking':
      return `Replaying: step ${figure(scene.reached)} on the way to ${figure(step ?? steps)}`
    case 'failed':
      return `Step ${figure(step ?? steps)} of ${figure(steps)}`
    case 'shown':
      return `Step ${figure(scene.step)} of ${figure(step === undefined ? scene.step : steps)}`
  }
}

interface PaperProps extends Stepping {
  readonly scene: SceneView | undefined
  /** Whether the server is seeking another step. */
  readonly isStale: boolean
}

/** A new diagram is scrolled to its end, unless the instructor has scrolled up in a room that goes on. */
export function DiagramPaper({ scene, isStale, step, onStep }: PaperProps): VNode {
  const paper = useRef<HTMLDivElement>(null)
  const diagram = scene?.kind === 'shown' && scene.diagram.rows.length > 0 ? scene.diagram : undefined
  const width = useWidth(paper)
  const svg = diagram && diagramSvg(diagram, width)
  const { scrollHeight = 0, scrollTop = 0, clientHeight = 0 } = paper.current ?? {}
  const wasAtEnd = scrollHeight - scrollTop - clientHeight < 40
  useLayoutEffect(() => {
    if (paper.current && (wasAtEnd || step !== undefined)) paper.current.scrollTop = paper.current.scrollHeight
  }, [svg])

  function goToRow({ target }: MouseEvent): void {
    const clicked = (target as Element).closest('[data-step]')?.getAttribute('data-step')
    if (clicked && getSelection()?.isCollapsed) onStep(Number(clicked))
  }

  // These two functions escape every name and message in the markup that they give.
  return (
    <div ref={paper} class={isStale ? 'paper stale' : 'paper'} tabIndex={0} onClick={goToRow}>
      {diagram && <div class="lanes" aria-hidden dangerouslySetInnerHTML={{ __html: laneNamesSvg(diagram, width) }} />}
      {svg ? <div dangerouslySetInnerHTML={{ __html: svg }} /> : <p>{whyNoDiagram(scene)}</p>}
    </div>
  )
}

/** The width inside an element, as it changes. */
function useWidth(ref: RefObject<HTMLElement | null>): number | undefined {
  const [width, setWidth] = useState<number>()
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => setWidth(ref.current?.clientWidth))
    if (ref.current) observer.observe(ref.current)
    return () => observer.disconnect()
  }, [ref])
  return width
}

function whyNoDiagram(scene: SceneView | undefined): string {
  if (scene?.kind === 'failed') return scene.reason
  if (scene?.kind !== 'shown') return ''
  return scene.step === 0 ? 'Nothing has happened yet.' : 'Nothing has happened since the server started.'
}
