// TypeScript is large, so it is fetched only when the student is under way.
import { Compartment } from '@codemirror/state'
import { ViewPlugin } from '@codemirror/view'
import { effect, signal } from '@preact/signals'
import type { Launcher } from '../running/launcher.js'
import { lazily } from '../workbench/later.js'
import type { CodeExtension, Tool } from '../workbench/tool.js'
import type { Workbench } from '../workbench/workbench.js'
import './types.css'

const part = lazily(() => import('./checker.js'))

/** What the first picture sets going has this long to itself. */
const HEAD_START_MS = 300
const RETRY_MS = 5000

export function typesTool(bench: Workbench, launcher: Launcher): Tool {
  const help = signal<CodeExtension | undefined>(undefined)
  function load(): void {
    part().then(
      ({ Checker, helping }) => {
        if (bench.closed.aborted) return
        const checker = new Checker(bench, launcher)
        help.value = (path) => helping(checker, path)
      },
      () => bench.closed.aborted || setTimeout(load, RETRY_MS),
    )
  }
  void bench.underWay.then(() => setTimeout(load, HEAD_START_MS))

  return {
    extension(path) {
      const slot = new Compartment()
      const filler = ViewPlugin.define((view) => ({
        destroy: effect(() => {
          const extension = help.value?.(path)
          // A view takes no change while it is being made.
          if (extension !== undefined) queueMicrotask(() => view.dispatch({ effects: slot.reconfigure(extension) }))
        }),
      }))
      return /\.m?ts$/i.test(path) ? [slot.of([]), filler] : []
    },
  }
}
