import type { VNode } from 'preact'
import type { Workbench } from '../workbench/workbench.js'

export function FileBar({ bench }: { readonly bench: Workbench }): VNode {
  return (
    <nav class="tabs" aria-label="Files">
      {bench.project.paths.value.map((path) => (
        <button key={path} aria-current={path === bench.openFile.value} onClick={() => bench.open(path)}>
          {path}
        </button>
      ))}
    </nav>
  )
}
