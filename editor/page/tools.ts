// Puts the editor's parts together for one open project.
import { courseTool } from '../course/tool.js'
import { examplesTool } from '../examples/tool.js'
import { explorerTool } from '../explorer/tool.js'
import { promptTool } from '../prompt/tool.js'
import { runningTool } from '../running/tool.js'
import { tabletopTool } from '../tabletop/tool.js'
import { testsTool } from '../tests/tool.js'
import { typesTool } from '../types/tool.js'
import type { Launcher } from '../running/launcher.js'
import type { Tool } from '../workbench/tool.js'
import type { Workbench } from '../workbench/workbench.js'

/** Their tabs stand in this order, and they are offered a press of Run from the last to the first. */
export const toolsFor = (bench: Workbench, launcher: Launcher): readonly Tool[] => [
  runningTool(launcher),
  ...[tabletopTool, promptTool, examplesTool, testsTool, explorerTool, courseTool, typesTool].map((tool) =>
    tool(bench, launcher),
  ),
]
