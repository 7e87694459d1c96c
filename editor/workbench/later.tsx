// Parts of the page that the first picture does not wait for.
import { signal } from '@preact/signals'
import type { FunctionComponent, VNode } from 'preact'
import type { Workbench } from './workbench.js'

const RETRY_MS = 3000

const NOT_FETCHED = 'This part of the editor could not be fetched. Reload the page when the server is in reach.'

/** Uses a part as soon as it has arrived, or lists it as a problem that it has not. */
export function fetchPart<Part>(bench: Workbench, load: () => Promise<Part>, use: (part: Part) => unknown): void {
  bench.report('fetching', [])
  load().then(
    (part) => bench.closed.aborted || use(part),
    () => bench.add('fetching', { kind: 'load', message: NOT_FETCHED }),
  )
}

/** A component whose script is fetched when it is first shown, or when `fetch` is called. */
export function later<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> & { readonly fetch: () => void } {
  const loaded = signal<FunctionComponent<Props> | 'failed' | undefined>(undefined)
  let isFetching = false
  function fetch(): void {
    if (isFetching) return
    isFetching = true
    load().then(
      (component) => (loaded.value = component),
      () => {
        loaded.value = 'failed'
        setTimeout(() => (isFetching = false), RETRY_MS)
      },
    )
  }
  function Later(props: Props): VNode | null {
    fetch()
    const Component = loaded.value
    if (Component === undefined) return null
    if (Component !== 'failed') return <Component {...props} />
    return (
      <p class="refusal" role="alert">
        {NOT_FETCHED}
      </p>
    )
  }
  return Object.assign(Later, { fetch })
}
