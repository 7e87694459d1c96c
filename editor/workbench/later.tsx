// Parts of the page that the first picture does not wait for.
import { signal } from '@preact/signals'
import type { FunctionComponent, VNode } from 'preact'
import { useRef } from 'preact/hooks'
import { PlainError } from '../../core/text/plain-error.js'
import { messageOf } from '../../core/text/show.js'
import type { Workbench } from './workbench.js'

const RETRY_MS = 3000

/**
 * Fetches a part when it is first asked for. A browser remembers an import that failed for as long as the page lives,
 * so none is tried until the server has been seen to answer.
 */
export function lazily<Part>(load: () => Promise<Part>): () => Promise<Part> {
  let part: Promise<Part> | undefined
  async function attempt(): Promise<Part> {
    const answer = await fetch(import.meta.url, { method: 'HEAD', cache: 'no-store' }).catch(() => undefined)
    const loaded = answer?.ok === true ? await load().catch(() => undefined) : undefined
    if (loaded !== undefined) return loaded
    part = undefined
    const advice = answer === undefined || answer.status >= 500 ? 'The server is out of reach.' : 'Reload the page.'
    throw new PlainError(`This needs a part of the editor that has not arrived. ${advice}`)
  }
  return () => (part ??= attempt())
}

/** Uses a part as soon as it has arrived, or lists it as a problem that it has not. */
export function withPart<Part>(bench: Workbench, part: () => Promise<Part>, use: (part: Part) => unknown): void {
  bench.report('fetching', [])
  part().then(
    (loaded) => bench.closed.aborted || use(loaded),
    (error: unknown) => bench.add('fetching', { kind: 'load', message: messageOf(error) }),
  )
}

/** A component whose script is fetched when it is first shown, or when `fetch` is called. */
export function later<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> & { readonly fetch: () => void } {
  const part = lazily(load)
  const loaded = signal<FunctionComponent<Props> | string | undefined>(undefined)
  let retry: ReturnType<typeof setTimeout> | undefined
  function fetch(): void {
    part().then(
      (component) => (loaded.value = component),
      (error: unknown) => {
        loaded.value = messageOf(error)
        clearTimeout(retry)
        retry = setTimeout(fetch, RETRY_MS)
      },
    )
  }
  function Later(props: Props): VNode | null {
    fetch()
    const Component = loaded.value
    if (Component === undefined) return null
    if (typeof Component !== 'string') return <Component {...props} />
    return (
      <p class="toast" role="alert">
        {Component}
      </p>
    )
  }
  return Object.assign(Later, { fetch })
}

/** Nothing until it is first shown. From then on its children stay, so that they keep their place. */
export function WhenShown({
  isShown,
  children,
}: {
  readonly isShown: boolean
  readonly children: VNode
}): VNode | null {
  const hasBeenShown = useRef(false)
  hasBeenShown.current ||= isShown
  return hasBeenShown.current ? children : null
}
