// Marks the lines that problems are on. The text may have changed since they were found.
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint'
import { type EditorState, type Extension, type Line, StateEffect, StateField, type Text } from '@codemirror/state'
import { Decoration, type DecorationSet, EditorView } from '@codemirror/view'
import type { Problem } from '../../compile/problem.js'
import type { Place } from '../../core/program/place.js'

/** A line that has moved is looked for this far up and down. */
const REACH = 200

/** The line that a place is on now: the nearest that still has its text. One that has been edited is no longer it. */
export function lineOf(doc: Text, { line, code }: Place): Line | undefined {
  const at = (number: number): Line | undefined => (number >= 1 && number <= doc.lines ? doc.line(number) : undefined)
  if (code === undefined) return at(line)
  for (let distance = 0; distance <= REACH; distance++) {
    const found = [at(line + distance), at(line - distance)].find((each) => each?.text === code)
    if (found !== undefined) return found
  }
  return undefined
}

export const offsetIn = (line: Line, { column }: Place): number =>
  Math.min(line.from + Math.max(0, column - 1), line.to)

/** These do not keep a program from running. */
export const isAdvice = ({ kind }: Problem): boolean => kind === 'remark' || kind === 'key' || kind === 'type'

const FAULT_LINE = Decoration.line({ class: 'cm-faultLine' })
const setFaultLines = StateEffect.define<DecorationSet>()
const faultLines = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (lines, { effects, changes }) =>
    effects.find((effect) => effect.is(setFaultLines))?.value ?? lines.map(changes),
  provide: (field) => EditorView.decorations.from(field),
})

export const marks: Extension = [lintGutter(), faultLines]

function diagnosticOf(state: EditorState, problem: Problem, place: Place, line: Line): Diagnostic {
  const from = offsetIn(line, place)
  const to = Math.max(state.wordAt(from)?.to ?? 0, Math.min(from + 1, line.to))
  const severity = problem.kind === 'remark' || problem.kind === 'key' ? 'warning' : 'error'
  return { from, to, severity, message: String(problem.message) }
}

/** Shows those of `problems` that are in the file at `path`. */
export function mark(view: EditorView, path: string, problems: readonly Problem[]): void {
  const { state } = view
  const placed = problems.flatMap((problem) => {
    const { place } = problem
    const line = place?.file === path ? lineOf(state.doc, place) : undefined
    return place === undefined || line === undefined ? [] : [{ problem, place, line }]
  })
  const lines = placed.filter(({ problem }) => !isAdvice(problem)).map(({ line }) => FAULT_LINE.range(line.from))
  const diagnostics = placed.map(({ problem, place, line }) => diagnosticOf(state, problem, place, line))
  view.dispatch(setDiagnostics(state, diagnostics), { effects: setFaultLines.of(Decoration.set(lines, true)) })
}
