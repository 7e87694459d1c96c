// What the overview and a room have in common: a way to post, and alerts for what goes wrong with the server.
import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { messageOf } from '../../../core/text/show.js'
import { ask } from './requests.js'

/** Sends something to the server. If it is refused, the screen says why and this gives undefined. */
export type Post = <T>(address: string, body: object) => Promise<T | undefined>

interface Props {
  readonly outage: string | undefined
  /** Called after each post, which may have changed what there is to see. */
  readonly refresh: () => void
  readonly children: (post: Post) => ComponentChildren
}

/** Every control needs the server, so none works during an outage. A complaint does not outlast one. */
export function Screen({ outage, refresh, children }: Props): VNode {
  const [complaint, setComplaint] = useState<string>()
  useLayoutEffect(() => setComplaint(undefined), [outage])

  async function post<T>(address: string, body: object): Promise<T | undefined> {
    setComplaint(undefined)
    try {
      return await ask<T>(address, body)
    } catch (error) {
      setComplaint(messageOf(error))
      return undefined
    } finally {
      refresh()
    }
  }

  return (
    <>
      <p id="outage" class="alert" role="alert" hidden={outage === undefined}>
        {outage}
      </p>
      <p id="complaint" class="alert row" hidden={complaint === undefined}>
        <span role="alert">{complaint}</span>
        <button onClick={() => setComplaint(undefined)}>OK</button>
      </p>
      <main>
        <fieldset disabled={outage !== undefined}>{children(post)}</fieldset>
      </main>
    </>
  )
}
