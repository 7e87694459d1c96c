import type { Launcher } from '../running/launcher.js'
import type { Tool } from '../workbench/tool.js'
import type { Workbench } from '../workbench/workbench.js'

export const promptTool = (_bench: Workbench, _launcher: Launcher): Tool => ({})
