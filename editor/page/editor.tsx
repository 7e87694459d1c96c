// The page for one open project.
import type { VNode } from 'preact'
import { CodePane } from '../code/code-pane.js'
import { ProblemList } from '../code/problem-list.js'
import { FileBar } from '../files/file-bar.js'
import { Launcher } from '../running/launcher.js'
import { Stage } from '../running/stage.js'
import type { EditorSettings } from '../settings.js'
import { useForLife } from '../workbench/use-life.js'
import { type Opened, Workbench } from '../workbench/workbench.js'
import { Commands } from './commands.js'
import { ToolTabs } from './tool-tabs.js'
import { toolsFor } from './tools.js'

interface Props {
  readonly opened: Opened
  readonly settings: EditorSettings
  readonly menus: VNode
}

export function Editor({ opened, settings, menus }: Props): VNode {
  const bench = useForLife((closed) => new Workbench(opened, settings, closed))
  const launcher = useForLife(() => new Launcher(bench))
  const tools = useForLife(() => toolsFor(bench, launcher))
  const stage = tools.map((tool) => tool.stage?.()).find(Boolean)
  return (
    <div class="editor">
      <header class="top">
        <a class="home" href="/" aria-label="The class's games">
          <img src="/_teachpack/icon.svg" alt="" width="28" height="28" />
        </a>
        <Commands bench={bench} tools={tools} />
        {menus}
      </header>
      <main class="panes">
        {tools.map((tool) => tool.aside?.())}
        <section class="writing" aria-label="Code">
          <FileBar bench={bench} />
          <CodePane bench={bench} extensions={tools.flatMap((tool) => tool.extension ?? [])} />
          <ProblemList bench={bench} />
        </section>
        <div class="output">
          {stage ?? <Stage bench={bench} launcher={launcher} />}
          <ToolTabs bench={bench} tabs={tools.flatMap((tool) => tool.tabs ?? [])} />
        </div>
      </main>
      <p class="spoken" role="status">
        {bench.news}
      </p>
    </div>
  )
}
