// The tabs under the picture. Every one stays on the page, so that it keeps its place while another shows.
import type { VNode } from 'preact'
import type { Tab } from '../workbench/tool.js'
import type { Workbench } from '../workbench/workbench.js'

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 }

export function ToolTabs({ bench, tabs }: { readonly bench: Workbench; readonly tabs: readonly Tab[] }): VNode {
  const offered = tabs.filter((tab) => tab.view(false) !== undefined)
  const chosen = offered.find(({ name }) => name === bench.tab.value) ?? offered[0]

  function move(event: KeyboardEvent): void {
    const step = STEPS[event.key]
    if (step === undefined || chosen === undefined) return
    event.preventDefault()
    const { name } = offered.at((offered.indexOf(chosen) + step) % offered.length) as Tab
    bench.tab.value = name
    document.getElementById(`tab-${name}`)?.focus()
  }

  return (
    <section class="tools" aria-label="Tools">
      <div class="tabs" role="tablist" onKeyDown={move}>
        {offered.map((tab) => (
          <button
            key={tab.name}
            id={`tab-${tab.name}`}
            role="tab"
            aria-selected={tab === chosen}
            aria-controls={`tool-${tab.name}`}
            tabIndex={tab === chosen ? 0 : -1}
            onClick={() => (bench.tab.value = tab.name)}
          >
            {tab.name}
          </button>
        ))}
      </div>
      {offered.map((tab) => (
        <div
          key={tab.name}
          id={`tool-${tab.name}`}
          class="tool"
          role="tabpanel"
          aria-labelledby={`tab-${tab.name}`}
          hidden={tab !== chosen}
        >
          {tab.view(tab === chosen)}
        </div>
      ))}
    </section>
  )
}
