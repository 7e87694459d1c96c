import type { Launcher } from '../running/launcher.js'
import { later, WhenShown } from '../workbench/later.js'
import type { Tool } from '../workbench/tool.js'
import type { Workbench } from '../workbench/workbench.js'

const Explorer = later(async () => (await import('./explorer.js')).Explorer)

export const explorerTool = (bench: Workbench, launcher: Launcher): Tool => ({
  tabs: [
    {
      name: 'Explorer',
      view: (isShown) => (
        <WhenShown isShown={isShown}>
          <Explorer bench={bench} target={isShown ? launcher.target.value : undefined} />
        </WhenShown>
      ),
    },
  ],
})
