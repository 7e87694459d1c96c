// A YAML or JSON file as plain data in which every value is text, and the line that each part of it is on.
import * as E from 'fp-ts/lib/Either.js'
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit, type YAMLError } from 'yaml'
import { messageOf, show } from '../../../core/text/show.js'
import { checkAliases, type Finding, needsQuotes } from './aliases.js'
import { canonical } from './codecs.js'

/** Something to say about a line of a file. */
export type Remark = { readonly file: string; readonly line: number; readonly text: string }

/** `lineOf` takes keys and list positions, such as ['decks', '0', 'name'], and follows them as far as it can. */
export type Parsed = {
  readonly data: unknown
  readonly notes: readonly Remark[]
  lineOf(path: readonly string[]): number
}

export function parseFile(file: string, text: string): E.Either<readonly Remark[], Parsed> {
  const lineCounter = new LineCounter()
  const options = { schema: 'failsafe', merge: true, uniqueKeys: true, prettyErrors: false, lineCounter } as const
  const lineAt = (offset: number): number => Math.max(1, lineCounter.linePos(offset).line)
  const isJson = file.toLowerCase().endsWith('.json')
  // People write // comments in JSON. YAML, which reads it, spells them ##.
  const source = withForwardSlashes(unpasted(isJson ? text.replace(/^([ \t]*)\/\//gm, '$1##') : text))
  const remark = ({ offset, text: words }: Finding): Remark => ({ file, line: lineAt(offset), text: words })
  try {
    const document = parseDocument(source, { ...options, logLevel: 'error' })
    // A tab sets off other complaints, which would only mislead.
    const tab = isJson || document.errors.length === 0 ? -1 : source.search(/^ *\t/m)
    if (tab >= 0) return E.left([remark({ offset: tab, text: 'YAML is indented with spaces, not tabs.' })])
    const aliases = checkAliases(document)
    const mistakes = [...aliases.mistakes, ...document.errors.map((error) => explain(error, source))]
      .map(remark)
      .toSorted((a, b) => a.line - b.line)
    if (mistakes.length > 0) return E.left(mistakes.filter(({ line }, at) => line !== mistakes[at - 1]?.line))
    mendScalars(document)
    return E.right({
      // The aliases have been counted already.
      data: document.toJS({ maxAliasCount: -1 }),
      notes: [...aliases.notes, ...lostWords(document)].map(remark),
      lineOf: (path) => lineAt(offsetOf(document.contents, path, 0)),
    })
  } catch (error) {
    return E.left([{ file, line: 1, text: `${messageOf(error)}.` }])
  }
}

/** A line on which a name or a text begins with a mark that means something in YAML. The last is a closed quotation. */
const MARKED_TEXT = /^[- ]*(?:name|text|description): +(?:([-*&!%@`|>[{?,])|(["']).*\2 *[^\s#])/i

function explain({ pos: [offset], message, code }: YAMLError, source: string): Finding {
  const before = source.slice(Math.max(0, offset - 1000), offset).split('\n')
  const line = `${before.at(-1)}${source.slice(offset, offset + 1000).split('\n')[0]}`
  const [, mark, quote] = code === 'DUPLICATE_KEY' ? [] : (MARKED_TEXT.exec(line) ?? [])
  if (quote)
    return { offset, text: `this text goes on after its closing ${quote}. Put all of it in the other kind of quotes.` }
  const first = mark ?? (code === 'BAD_SCALAR_START' ? source[offset] : undefined)
  return { offset, text: first ? needsQuotes(first) : (PLAINER[code] ?? `${message.replace(/\.$/, '')}.`) }
}

/** Words that were likely meant as part of a text, and that YAML takes for a tag or a comment. */
function lostWords(document: Document): readonly Finding[] {
  const found: Finding[] = []
  visit(document, {
    Pair(_, { key, value }) {
      if (!isScalar(value) || value.type !== 'PLAIN') return
      const lose = (words: string, what: string): void => {
        const text = `${show(words, 40)} is read as ${what}. To keep it, put the whole text in quotes.`
        found.push({ offset: value.range?.[0] ?? 0, text })
      }
      if (value.tag?.startsWith('!')) lose(value.tag, 'a tag')
      const isText = ['name', 'text', 'description'].includes(canonical(String(key)))
      if (isText && /^[^\s#]/.test(value.comment ?? '')) lose(`#${value.comment}`, 'a comment')
    },
  })
  return found
}

const PLAINER: Readonly<Record<string, string>> = {
  BLOCK_AS_IMPLICIT_KEY: "check the indentation here, and put any text that contains ': ' in quotes.",
  DUPLICATE_KEY: 'this key is given twice.',
  MULTIPLE_DOCS: "a second document begins here. Take out the '---'.",
}

/** Text that was pasted from a page may have fences around it, and no-break spaces where YAML needs plain ones. */
const unpasted = (text: string): string =>
  text
    .replace(/^```\w*$/gm, (fence) => '#'.repeat(fence.length))
    .replace(/^[- \u00a0]+|:\u00a0/gm, (gap) => gap.replaceAll('\u00a0', ' '))

/** In double quotes, the \t of "art\tiles.png" would be a tab. No file name means that. */
const withForwardSlashes = (text: string): string =>
  text.replace(/"[^"\n]{1,300}\.(?:png|jpe?g|gif|webp|csv|tsv|txt|xls[xm])"/gi, (path) =>
    path.replace(/\\\\|\\(?!u[\da-f]{4}|\/)/gi, '/'),
  )

/** YAML takes the value in `colour: #ff8800` for a comment; and where all values are text, null would be a word. */
function mendScalars(document: Document): void {
  visit(document, {
    Pair(_, { key, value }) {
      if (!isScalar(key) || !isScalar(value) || value.type !== 'PLAIN') return
      if (value.value === 'null' || value.value === '~') value.value = ''
      const digits = /^[\da-f]{3,6}\b/i.exec(value.comment ?? '')?.[0]
      if (!value.value && digits && canonical(String(key.value)) === 'colour') value.value = `#${digits}`
    },
  })
}

function offsetOf(node: unknown, [step, ...rest]: readonly string[], soFar: number): number {
  if (step === undefined) return soFar
  const pair = isMap(node) ? node.items.find(({ key }) => canonical(String(key)) === canonical(step)) : undefined
  const item = isSeq(node) ? node.items[Number(step)] : undefined
  const start = pair?.key ?? item
  return isNode(start) ? offsetOf(pair?.value ?? item, rest, start.range?.[0] ?? soFar) : soFar
}
