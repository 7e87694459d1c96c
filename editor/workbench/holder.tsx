import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'

/** Shows an element whose insides are kept by something other than Preact. */
export function Holder({ element, class: name }: { readonly element: HTMLElement; readonly class: string }): VNode {
  const holder = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => holder.current?.replaceChildren(element), [element])
  return <div class={name} ref={holder} />
}
