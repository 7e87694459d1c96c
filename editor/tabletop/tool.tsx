import { effect, signal } from '@preact/signals'
import { beside } from '../../core/text/paths.js'
import type { Launcher } from '../running/launcher.js'
import { PROTOTYPE_FILE } from '../settings.js'
import { lazily, withPart } from '../workbench/later.js'
import type { Tool } from '../workbench/tool.js'
import type { Workbench } from '../workbench/workbench.js'
import type { Table } from './table.js'

const part = lazily(() => import('./table.js'))

const folderOf = (path: string): string => beside(path, '')

/** Run plays a prototype when the file that is showing is in its folder. */
export function tabletopTool(bench: Workbench, launcher: Launcher): Tool {
  const table = signal<Table | undefined>(undefined)
  const giveWay = effect(() => {
    if (launcher.presses.value > 0) table.value = undefined
  })
  bench.closed.addEventListener('abort', giveWay)
  return {
    run() {
      const folder = folderOf(bench.openFile.peek() ?? '')
      const path = bench.project.paths.peek().find((each) => PROTOTYPE_FILE.test(each) && folderOf(each) === folder)
      if (path === undefined) return false
      launcher.clear()
      bench.markUnderWay()
      withPart(bench, part, ({ Table }) => (table.value = new Table(bench, path)))
      return true
    },
    stage() {
      const View = table.value?.View
      return View && <View />
    },
  }
}
