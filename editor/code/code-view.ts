// CodeMirror, on one of a project's texts.
import { defaultKeymap, indentWithTab } from '@codemirror/commands'
import { typescriptLanguage } from '@codemirror/lang-javascript'
import { bracketMatching, indentOnInput } from '@codemirror/language'
import { lintKeymap } from '@codemirror/lint'
import type { Extension } from '@codemirror/state'
import * as View from '@codemirror/view'
import { yCollab, yUndoManagerKeymap } from 'y-codemirror.next'
import * as Y from 'yjs'
import type { Project } from '../project/project.js'
import { lazily } from '../workbench/later.js'
import { marks } from './marks.js'
import { theme } from './theme.js'

/** What is kept of a text while another is showing. */
interface Memory {
  /** It takes back this student's edits only, and never a partner's. */
  readonly undoManager: Y.UndoManager
  caret?: Y.RelativePosition
}

const memories = new WeakMap<Y.Text, Memory>()

const searching = lazily(() => import('./search.js'))

function search(view: View.EditorView): boolean {
  searching().then(
    ({ openSearch }) => openSearch(view),
    () => {},
  )
  return true
}

const KEYS = [...defaultKeymap, ...yUndoManagerKeymap, ...lintKeymap, { key: 'Mod-f', run: search }, indentWithTab]

/**
 * Dictation and a tablet's clipboard send several lines as one input. If Chromium is left to put them in, CodeMirror
 * reads them back wrongly, and can lose a line break elsewhere in the file.
 */
function insertLines({ inputType, data }: InputEvent, view: View.EditorView): boolean {
  if (inputType !== 'insertText' || !data?.includes('\n')) return false
  view.dispatch(view.state.replaceSelection(data), { userEvent: 'input.paste', scrollIntoView: true })
  return true
}

export function makeCodeView(project: Project, path: string, text: Y.Text, more: Extension): View.EditorView {
  const memory = memories.get(text) ?? { undoManager: new Y.UndoManager(text, { trackedOrigins: new Set() }) }
  memories.set(text, memory)
  const anchor = (memory.caret && Y.createAbsolutePositionFromRelativePosition(memory.caret, project.doc)?.index) ?? 0
  const isCode = /\.(m?[jt]s|json)$/i.test(path)
  return new View.EditorView({
    doc: text.toJSON(),
    selection: { anchor },
    scrollTo: View.EditorView.scrollIntoView(anchor, { y: 'center' }),
    extensions: [
      View.lineNumbers(),
      marks,
      View.highlightActiveLine(),
      View.highlightActiveLineGutter(),
      View.highlightSpecialChars(),
      View.drawSelection(),
      View.EditorView.lineWrapping,
      View.EditorView.contentAttributes.of({ 'aria-label': `The code of ${path}`, 'aria-describedby': 'keys-hint' }),
      View.EditorView.updateListener.of(({ state, selectionSet }) => {
        if (selectionSet) memory.caret = Y.createRelativePositionFromTypeIndex(text, state.selection.main.head)
      }),
      View.keymap.of(KEYS),
      View.EditorView.domEventHandlers({ beforeinput: insertLines }),
      isCode ? [typescriptLanguage, indentOnInput(), bracketMatching()] : [],
      theme,
      yCollab(text, project.awareness, { undoManager: memory.undoManager }),
      more,
    ],
  })
}
