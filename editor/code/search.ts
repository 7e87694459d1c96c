// Finding and replacing, which is fetched when it is first asked for.
import { openSearchPanel, searchKeymap } from '@codemirror/search'
import { Prec, StateEffect } from '@codemirror/state'
import { type EditorView, keymap } from '@codemirror/view'

/** From now on the view has all the keys of searching, and they come before the one that led here. */
export function openSearch(view: EditorView): void {
  view.dispatch({ effects: StateEffect.appendConfig.of(Prec.high(keymap.of(searchKeymap))) })
  openSearchPanel(view)
}
