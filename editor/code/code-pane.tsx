// The file that is showing: its code, its picture or its sound.
import { EditorView } from '@codemirror/view'
import { effect } from '@preact/signals'
import type { VNode } from 'preact'
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks'
import * as Y from 'yjs'
import { later } from '../workbench/later.js'
import type { CodeExtension } from '../workbench/tool.js'
import type { Workbench } from '../workbench/workbench.js'
import { makeCodeView } from './code-view.js'
import './code.css'
import { lineOf, mark, offsetIn } from './marks.js'

const Preview = later(async () => (await import('./preview.js')).Preview)

/** Somebody who has typed for this long without running is under way too. */
const TYPING_MS = 5000

interface Props {
  readonly bench: Workbench
  readonly extensions: readonly CodeExtension[]
}

export function CodePane({ bench, extensions }: Props): VNode {
  useEffect(() => void bench.underWay.then(Preview.fetch), [])
  const path = bench.openFile.value
  const content = path !== undefined && bench.project.paths.value.includes(path) ? bench.project.at(path) : undefined
  if (path === undefined || content === undefined) return <p class="code empty">This project has no files.</p>
  if (content instanceof Y.Text) return <Code {...{ bench, extensions, path }} text={content} />
  return <Preview path={path} bytes={content} />
}

function Code({ bench, extensions, path, text }: Props & { readonly path: string; readonly text: Y.Text }): VNode {
  const box = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const onEdit = EditorView.updateListener.of(({ transactions }) => {
      if (transactions.some((each) => each.isUserEvent('input') || each.isUserEvent('delete')))
        setTimeout(bench.markUnderWay, TYPING_MS)
    })
    const view = makeCodeView(bench.project, path, text, [onEdit, extensions.map((extension) => extension(path))])
    box.current?.append(view.dom)
    const stops = [
      effect(() => mark(view, path, bench.allProblems.value)),
      effect(() => {
        const wanted = bench.caretWanted.value
        if (wanted === undefined || bench.openFile.value !== path) return
        const line = wanted.place && lineOf(view.state.doc, wanted.place)
        const anchor = wanted.place && line && offsetIn(line, wanted.place)
        if (anchor !== undefined)
          view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) })
        view.focus()
        bench.caretWanted.value = undefined
      }),
    ]
    return () => {
      for (const stop of stops) stop()
      view.destroy()
    }
  }, [path, text])
  return <div class="code" ref={box} />
}
