// What examples and tests show of something that went wrong.
import type { VNode } from 'preact'
import type { Place } from '../../core/program/place.js'
import { svgAddress } from '../../core/text/markup.js'
import type { Failure } from '../../testing/marking/outcome.js'
import type { Workbench } from './workbench.js'

export const PlaceLink = ({ bench, place }: { readonly bench: Workbench; readonly place: Place }): VNode => (
  <button class="place" onClick={() => bench.reveal(place)}>
    {place.file}:{place.line}
  </button>
)

export function FailureView({ failure }: { readonly failure: Failure }): VNode {
  const pictures = Object.entries({ Expected: failure.expected, Got: failure.actual })
  return (
    <>
      <pre>{failure.message}</pre>
      <div class="row">
        {pictures.map(
          ([caption, svg]) =>
            svg !== undefined && (
              <figure key={caption}>
                <figcaption>{caption}</figcaption>
                <img class="drawing" alt={caption} src={svgAddress(svg)} />
              </figure>
            ),
        )}
      </div>
    </>
  )
}
