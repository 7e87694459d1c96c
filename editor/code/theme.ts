// How code looks. The colours are the site's, and each can be read against its background.
import { HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import type { Extension } from '@codemirror/state'
import { EditorView } from '@codemirror/view'
import { tags } from '@lezer/highlight'

const FRAME = EditorView.theme(
  {
    '&': { height: '100%', backgroundColor: '#0e1217', color: 'var(--text)', fontSize: '14px' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { fontFamily: "ui-monospace, Menlo, Consolas, 'DejaVu Sans Mono', monospace", lineHeight: '1.55' },
    '.cm-content': { padding: '8px 0 30px', caretColor: 'var(--accent)' },
    '.cm-cursor': { borderLeft: '2px solid var(--accent)' },
    '.cm-gutters': { border: 'none', backgroundColor: '#0e1217', color: '#7d8a9b' },
    '.cm-activeLine, .cm-activeLineGutter': { backgroundColor: '#ffffff0a' },
    '&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': { backgroundColor: '#2f4a6e' },
    '.cm-tooltip': { maxWidth: 'min(38rem, 90vw)', border: '1px solid var(--line)', backgroundColor: 'var(--panel)' },
    '.cm-panels': { backgroundColor: 'var(--panel)' },
    '.cm-faultLine': { backgroundColor: '#ff7b7226' },
  },
  { dark: true },
)

const COLOURS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], color: '#ff9bce' },
  { tag: [tags.string, tags.regexp], color: '#8ddb8c' },
  { tag: tags.number, color: '#ffc94d' },
  { tag: tags.comment, color: '#93a1b3', fontStyle: 'italic' },
  { tag: [tags.typeName, tags.className], color: '#6ee0d6' },
  { tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName))], color: '#8cc2ff' },
])

export const theme: Extension = [FRAME, syntaxHighlighting(COLOURS)]
