// Parts of the page that the first picture does not wait for.
import { signal } from '@preact/signals'
import type { FunctionComponent, VNode } from 'preact'

const RETRY_MS = 3000

/** A component whose script is fetched when it is first shown, or when `fetch` is called. */
export function later<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> & { fetch(): void } {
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
      <p class="problem" role="alert">
        This part of the editor could not be fetched. Reload the page when the server is in reach.
      </p>
    )
  }
  return Object.assign(Later, { fetch })
}
