import type { ComponentChildren, VNode } from 'preact'
import { useId, useLayoutEffect, useRef } from 'preact/hooks'
import './dialog.css'

interface Props {
  readonly title: string
  readonly isWide?: boolean
  /** Why what was asked for could not be done. */
  readonly problem?: string
  readonly close: () => void
  readonly children: ComponentChildren
}

/** The browser's own modal dialog, which holds the keyboard and gives it back. */
export function Dialog({ title, isWide, problem, close, children }: Props): VNode {
  const element = useRef<HTMLDialogElement>(null)
  const id = useId()
  useLayoutEffect(() => {
    const dialog = element.current
    dialog?.showModal()
    return () => dialog?.close()
  }, [])
  return (
    <dialog ref={element} class={isWide ? 'wide' : ''} aria-labelledby={id} onClose={close}>
      <header>
        <h2 id={id}>{title}</h2>
        <button onClick={close}>Close</button>
      </header>
      <p class="refusal" role="alert">
        {problem}
      </p>
      {children}
    </dialog>
  )
}
