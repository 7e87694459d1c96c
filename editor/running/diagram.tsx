// The live sequence diagram of a run's universe. It comes from a student's worker, so it is shown as an image.
import type { VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { svgAddress } from '../../core/text/markup.js'
import type { HostedUniverse } from './universe/hosted.js'

export function Diagram({
  universe,
  isShown,
}: {
  readonly universe: HostedUniverse
  readonly isShown: boolean
}): VNode {
  const box = useRef<HTMLDivElement>(null)
  const isAtEnd = useRef(true)
  useEffect(() => {
    if (!isShown || box.current === null) return undefined
    const observer = new ResizeObserver(() => universe.watchDiagram(box.current?.clientWidth))
    observer.observe(box.current)
    return () => {
      observer.disconnect()
      universe.watchDiagram(undefined)
    }
  }, [universe, isShown])

  const drawn = universe.diagram.value
  return (
    <div
      class="diagram"
      ref={box}
      tabIndex={0}
      onScroll={({ currentTarget: { scrollTop, clientHeight, scrollHeight } }) =>
        (isAtEnd.current = scrollTop + clientHeight >= scrollHeight - 20)
      }
    >
      {drawn && (
        <div class="lanes">
          <img src={svgAddress(drawn.lanes)} alt="" />
        </div>
      )}
      {drawn && (
        <img
          src={svgAddress(drawn.svg)}
          alt={`Sequence diagram:\n${drawn.text}`}
          onLoad={() => isAtEnd.current && box.current?.scrollTo({ top: box.current.scrollHeight })}
        />
      )}
    </div>
  )
}
