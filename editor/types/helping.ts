// Completion and hover, in CodeMirror.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
} from '@codemirror/autocomplete'
import type { ChangeSpec, Extension } from '@codemirror/state'
import { activateHover, EditorView, hoverTooltip, keymap } from '@codemirror/view'
import { make } from '../../world/browser/dom.js'
import type { Help, Spot, Suggestion } from './calls.js'
import type { Checker } from './checker.js'

const ICONS: Readonly<Record<string, string>> = {
  alias: 'variable',
  const: 'constant',
  let: 'variable',
  parameter: 'variable',
  string: 'text',
}

/** A comment's indented lines are an example, and its `quoted` words are code. */
function helpElement({ type, docs }: Help): HTMLElement {
  const paragraphs = docs
    .split(/\n\s*\n/)
    .filter(Boolean)
    .map((text) =>
      text.startsWith('    ')
        ? make('pre', {}, text.replace(/^ {4}/gm, ''))
        : make('p', {}, ...text.split('`').map((piece, at) => (at % 2 === 1 ? make('code', {}, piece) : piece))),
    )
  return make('div', { className: 'help' }, make('pre', {}, type), ...paragraphs)
}

/** Adds a name to the import from its library, or adds that import above the others. */
function importOf(text: string, name: string, home: string): ChangeSpec {
  const present = new RegExp(`^import \\{([^}]*?),?\\s*\\} from ['"]${home}['"]`, 'm').exec(text)
  if (present === null)
    return { from: Math.max(0, text.search(/^import /m)), insert: `import { ${name} } from '${home}'\n` }
  const names = present[1] ?? ''
  return {
    from: present.index + 'import {'.length + names.length,
    insert: names.trim() === '' ? ` ${name}` : `, ${name}`,
  }
}

export function helping(checker: Checker, path: string): Extension {
  const spotAt = (offset: number): Spot => ({ ...checker.subject(), path, offset })

  function completionOf(suggestion: Suggestion, spot: Spot): Completion {
    const { label, kind, home, boost } = suggestion
    return {
      label,
      boost,
      detail: home,
      type: ICONS[kind] ?? kind,
      async info() {
        const help =
          kind === 'keyword' || kind === 'string'
            ? undefined
            : await (await checker.worker()).helpWith(spot, suggestion)
        return help === undefined ? null : helpElement(help)
      },
      apply(view, _, from, to) {
        const added = home === undefined ? [] : [{ changes: importOf(view.state.doc.toString(), label, home) }]
        view.dispatch(insertCompletionText(view.state, label, from, to), ...added)
      },
    }
  }

  async function complete(context: CompletionContext): Promise<CompletionResult | null> {
    if (!context.explicit && context.matchBefore(/[a-z_$][\w$]*|(?<![\d.])\.|['"]/i) === null) return null
    const spot = spotAt(context.pos)
    const found = await checker.worker().then(
      (worker) => worker.suggest(spot),
      () => undefined,
    )
    if (found === undefined) return null
    return {
      from: found.from,
      options: found.suggestions.map((each) => completionOf(each, spot)),
      validFor: /^[\w$]*$/,
    }
  }

  async function helpAt(offset: number): Promise<(Help & { from: number; to: number }) | undefined> {
    const spot = spotAt(offset)
    return checker.worker().then(
      (worker) => worker.helpAt(spot),
      () => undefined,
    )
  }

  const hover = hoverTooltip(
    async (_view, offset) => {
      const help = await helpAt(offset)
      return help === undefined ? null : { pos: help.from, end: help.to, create: () => ({ dom: helpElement(help) }) }
    },
    { hideOnChange: true },
  )

  /** The same help from the keyboard, and read aloud. */
  function helpAtCursor(view: EditorView): boolean {
    const { head } = view.state.selection.main
    const offset = view.state.wordAt(head)?.from ?? head
    activateHover(view, offset, 1, {
      tooltip: hover,
      until: ({ selection, docChanged }) => docChanged || selection !== undefined,
    })
    void helpAt(offset).then(
      (help) => help && view.dispatch({ effects: EditorView.announce.of(`${help.type}. ${help.docs}`) }),
    )
    return true
  }

  return [
    autocompletion({ override: [complete] }),
    hover,
    keymap.of([
      { key: 'F1', run: helpAtCursor },
      { key: 'Mod-Shift-Space', run: helpAtCursor },
    ]),
  ]
}
