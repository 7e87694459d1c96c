import type { VNode } from 'preact'
import { FailureView, PlaceLink } from '../workbench/failure-view.js'
import type { Workbench } from '../workbench/workbench.js'
import type { Result } from './calls.js'

const MOST_LISTED = 100

/** Those that fail come first. */
export function ExampleList({
  bench,
  results,
}: {
  readonly bench: Workbench
  readonly results: readonly Result[]
}): VNode {
  const inOrder = results.toSorted((one, other) => Number(!one.failure) - Number(!other.failure))
  return (
    <ul class="results" aria-label="Examples">
      {inOrder.slice(0, MOST_LISTED).map(({ place, failure }, at) => (
        <li key={at} class={failure ? 'fails' : 'passes'}>
          <b>{failure ? '✗' : '✓'}</b> <PlaceLink bench={bench} place={place} /> <code>{place.code?.trim()}</code>
          {failure && <FailureView failure={failure} />}
        </li>
      ))}
    </ul>
  )
}
