import type { Tool } from '../workbench/tool.js'
import type { Launcher } from './launcher.js'
import { Diagram } from './diagram.js'
import { Steps } from './steps.js'

export const runningTool = (launcher: Launcher): Tool => ({
  run() {
    void launcher.start()
    return true
  },
  check() {
    launcher.forgetFailure()
    return false
  },
  tabs: [
    { name: 'Steps', view: (isShown) => <Steps launcher={launcher} isShown={isShown} /> },
    {
      name: 'Diagram',
      view(isShown) {
        const universe = launcher.run.value?.universe.value
        return universe && <Diagram universe={universe} isShown={isShown} />
      },
    },
  ],
})
