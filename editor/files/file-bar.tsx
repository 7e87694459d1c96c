import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { later } from '../workbench/later.js'
import type { Workbench } from '../workbench/workbench.js'

const FilesDialog = later(async () => (await import('./files-dialog.js')).FilesDialog)

/** A tab for each file, and the way to add, rename and delete them. */
export function FileBar({ bench }: { readonly bench: Workbench }): VNode {
  const isManaging = useSignal(false)
  const tabs = useRef<HTMLElement>(null)
  const open = bench.openFile.value
  useEffect(() => void bench.underWay.then(FilesDialog.fetch), [])
  useEffect(() => {
    const tab = tabs.current?.querySelector<HTMLElement>('[aria-current=true]')
    if (tab) tabs.current?.scrollTo({ left: tab.offsetLeft - tabs.current.offsetLeft - 80 })
  }, [open])
  return (
    <div class="file-bar">
      <nav class="tabs" aria-label="Open a file" ref={tabs}>
        {bench.project.paths.value.map((path) => (
          <button key={path} aria-current={path === open} onClick={() => bench.open(path)}>
            {path}
          </button>
        ))}
      </nav>
      <button
        aria-haspopup="dialog"
        title="Add, rename or delete files, pictures and sounds"
        onClick={() => (isManaging.value = true)}
      >
        Files
      </button>
      {isManaging.value && <FilesDialog bench={bench} close={() => (isManaging.value = false)} />}
    </div>
  )
}
