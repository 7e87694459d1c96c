// Shows how each example did, at the end of its line.
import { StateEffect, StateField, type Extension, type Text } from '@codemirror/state'
import { Decoration, type DecorationSet, EditorView, ViewPlugin, WidgetType } from '@codemirror/view'
import { effect, type ReadonlySignal } from '@preact/signals'
import { lineOf } from '../code/marks.js'
import type { Result } from './calls.js'

class Verdict extends WidgetType {
  constructor(private readonly failure: Result['failure']) {
    super()
  }

  toDOM(): HTMLElement {
    const got = /^Got +(.*)/m.exec(this.failure?.message ?? '')?.[1] ?? ''
    const words = got.length > 60 ? `${got.slice(0, 60)}…` : got
    const [className, textContent] = this.failure ? ['example fails', `✗ got ${words}`] : ['example passes', '✓']
    return Object.assign(document.createElement('span'), { className, textContent })
  }
}

const setVerdicts = StateEffect.define<DecorationSet>()

/** A line that is edited loses its verdict. */
const verdicts = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(known, { effects, changes, startState }) {
    const fresh = effects.find((each) => each.is(setVerdicts))?.value
    if (fresh !== undefined || changes.empty) return fresh ?? known
    const isUntouched = (at: number): boolean => changes.touchesRange(startState.doc.lineAt(at).from, at - 1) === false
    return known.update({ filter: isUntouched }).map(changes)
  },
  provide: (field) => EditorView.decorations.from(field),
})

/** A line in a loop has many examples, and shows the first that fails. */
function decorationsOf(doc: Text, results: readonly Result[]): DecorationSet {
  const byEnd = new Map<number, Result['failure']>()
  for (const { place, failure } of results) {
    const end = lineOf(doc, place)?.to
    if (end !== undefined) byEnd.set(end, byEnd.get(end) ?? failure)
  }
  return Decoration.set(
    [...byEnd].map(([end, failure]) => Decoration.widget({ widget: new Verdict(failure), side: 1 }).range(end)),
    true,
  )
}

export const resultsByLines = (path: string, results: ReadonlySignal<readonly Result[]>): Extension => [
  verdicts,
  ViewPlugin.define((view) => ({
    destroy: effect(() => {
      const own = results.value.filter(({ place }) => place.file === path)
      // A view takes no change while it is being made.
      queueMicrotask(() => view.dispatch({ effects: setVerdicts.of(decorationsOf(view.state.doc, own)) }))
    }),
  })),
]
