import type { VNode } from 'preact'
import { useRef } from 'preact/hooks'

interface Props {
  readonly label: string
  readonly accept?: string
  readonly isFolder?: boolean
  readonly take: (files: readonly File[]) => void
}

/** A button that asks for files from the student's device. */
export function FilePicker({ label, accept, isFolder, take }: Props): VNode {
  const input = useRef<HTMLInputElement>(null)
  function picked({ currentTarget }: { readonly currentTarget: HTMLInputElement }): void {
    const files = [...(currentTarget.files ?? [])]
    // Otherwise the same file could not be picked twice running.
    currentTarget.value = ''
    if (files.length > 0) take(files)
  }
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple
        accept={accept}
        {...(isFolder && { webkitdirectory: true })}
        onChange={picked}
      />
    </>
  )
}
