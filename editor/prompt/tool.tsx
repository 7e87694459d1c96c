import { later, WhenShown } from '../workbench/later.js'
import type { Tool } from '../workbench/tool.js'
import type { Workbench } from '../workbench/workbench.js'

const Prompt = later(async () => (await import('./prompt.js')).Prompt)

export function promptTool(bench: Workbench): Tool {
  void bench.underWay.then(Prompt.fetch)
  return {
    tabs: [
      {
        name: 'Prompt',
        view: (isShown) => (
          <WhenShown isShown={isShown}>
            <Prompt bench={bench} />
          </WhenShown>
        ),
      },
    ],
  }
}
