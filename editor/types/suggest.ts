// Completion and hover.
import ts from '@typescript/typescript6'
import type { LibraryNames } from '../../compile/missing-names.js'
import type { Help, Spot, Suggestion, TypesCalls } from './calls.js'
import { PROJECT } from './service.js'

/** Of the thousand names that a browser has everywhere, a program here has a use for these. */
const GLOBALS =
  /^(Array|Boolean|Error|Infinity|JSON|Map|Math|Number|Object|Omit|Partial|Pick|Readonly|ReadonlyMap|ReadonlySet|Record|Set|String|console|parseFloat|parseInt|undefined)$/
/** How TypeScript sorts globals and keywords. */
const AMONG_GLOBALS = '15'

/** Their names are offered before they have been imported. */
const OFFERED_LIBRARIES = ['teachpack', 'teachpack/image']

export function suggest(
  service: ts.LanguageService,
  libraries: LibraryNames,
  { texts, path, offset }: Spot,
): ReturnType<TypesCalls['suggest']> {
  const found = service.getCompletionsAtPosition(PROJECT + path, offset, {})
  if (found === undefined) return undefined
  const own = found.entries
    .filter(
      ({ name, kind, sortText }) =>
        kind !== ts.ScriptElementKind.warning &&
        (!sortText.includes(AMONG_GLOBALS) || kind === ts.ScriptElementKind.keyword || GLOBALS.test(name)),
    )
    .map(({ name, kind }): Suggestion => ({ label: name, kind, boost: kind === ts.ScriptElementKind.keyword ? 0 : 2 }))
  const known = new Set(own.map(({ label }) => label))
  const unimported = (found.isGlobalCompletion ? OFFERED_LIBRARIES : []).flatMap((home) =>
    (libraries.get(home) ?? [])
      .filter((name) => !known.has(name) && known.add(name))
      .map((label) => ({ label, kind: /^[a-z]/.test(label) ? 'function' : 'type', home, boost: 0 })),
  )
  const typed = /[\p{L}\d_$]*$/u.exec(texts.get(path)?.slice(Math.max(0, offset - 100), offset) ?? '')?.[0] ?? ''
  const span = found.entries[0]?.replacementSpan ?? found.optionalReplacementSpan
  return { from: span?.start ?? offset - typed.length, suggestions: [...own, ...unimported] }
}

export function helpFrom({ displayParts, documentation }: Pick<ts.QuickInfo, 'displayParts' | 'documentation'>): Help {
  const type = ts
    .displayPartsToString(displayParts)
    .replace(/^\(alias\) /, '')
    .replace(/\nimport .*$/, '')
  return { type, docs: ts.displayPartsToString(documentation) }
}
