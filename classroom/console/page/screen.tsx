// What the overview and a room have in common: a way to post, and alerts for what goes wrong with the server.
import type { ComponentChildren, VNode } from 'preact'
import { useState } from 'preact/hooks'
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

export function Screen({ outage, refresh, children }: Props): VNode {
  const [complaint, setComplaint] = useState<string>()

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
      <Alert id="outage" text={outage} />
      <Alert id="complaint" text={complaint} />
      <main>{children(post)}</main>
    </>
  )
}

const Alert = ({ id, text }: { readonly id: string; readonly text: string | undefined }): VNode => (
  <p id={id} class="alert" role="alert" hidden={text === undefined}>
    {text}
  </p>
)
