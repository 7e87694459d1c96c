// A parser complains where it can no longer go on. The mistake is often earlier, and this looks for it.
import jsTokens from 'js-tokens'
import type { Problem } from './problem.js'
import { placeAtOffset, type Source } from './source.js'

const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' }
const LONGEST_TEXT = 200_000

interface Token {
  readonly value: string
  readonly offset: number
  /** How far its line is indented, and whether it is the first thing there. */
  readonly indent: number
  readonly isFirst: boolean
  /** A string, a template or a comment that has no end. */
  readonly isUnclosed: boolean
}

/** The same mistake in our words and at its own place, if that can be found. */
export function explainSyntax(problem: Problem, source: Source): Problem | undefined {
  const noticed = problem.place
  if (noticed === undefined || source.text.length > LONGEST_TEXT || /x$/i.test(source.file)) return undefined
  const tokens = tokensOf(source.text)
  const found = wrongQuote(tokens) ?? wrongBracket(tokens)
  const place = found && placeAtOffset(source, found.offset)
  // What is found further down than the parser came is another mistake.
  if (found === undefined || place === undefined || place.line > noticed.line)
    return missingComma(problem, source, tokens)
  const isAtEnd = !noticed.code?.trim()
  const also = { message: 'That was noticed only here:', place: noticed }
  return { kind: 'syntax', message: found.message, place, ...(place.line < noticed.line && !isAtEnd && { also }) }
}

function tokensOf(text: string): readonly Token[] {
  const tokens: Token[] = []
  let [offset, lineStart, indent, isFirst] = [0, 0, 0, true]
  for (const token of jsTokens(text)) {
    const { type, value } = token
    const isUnclosed = 'closed' in token && !token.closed && type !== 'RegularExpressionLiteral'
    if (type === 'LineTerminatorSequence') [lineStart, isFirst] = [offset + value.length, true]
    else if (isUnclosed || !/WhiteSpace|Comment/.test(type)) {
      if (isFirst) indent = text.slice(lineStart, offset).replaceAll('\t', '  ').length
      tokens.push({ value, offset, indent, isFirst, isUnclosed })
      isFirst = false
    }
    offset += value.length
  }
  return tokens
}

interface Found {
  readonly offset: number
  readonly message: string
}

function wrongQuote(tokens: readonly Token[]): Found | undefined {
  const token = tokens.find(({ value, isUnclosed }) => isUnclosed || /^[‘’“”]/.test(value))
  if (token === undefined) return undefined
  const { value, offset, isUnclosed } = token
  if (!isUnclosed)
    return { offset, message: `${value} is a curly quote, as a word processor makes. A string needs ' or ".` }
  if (value.startsWith('/*')) return { offset, message: 'This comment is never closed: it needs a */.' }
  const mark = value.startsWith('}') ? '`' : value.charAt(0)
  return {
    offset,
    message: `This ${mark} has no partner, so a string${mark === '`' ? '' : ' on this line'} is never closed.`,
  }
}

/** When there is one bracket too many or too few, the indentation says which of them has no partner. */
function wrongBracket(tokens: readonly Token[]): Found | undefined {
  const count = (wanted: string): number => tokens.filter(({ value }) => value === wanted).length
  const { open, stray, misaligned } = pairUp(tokens)
  const odd = Object.entries(CLOSERS).filter(([opener, closer]) => count(opener) !== count(closer))
  const [opener, closer] = odd.find(([each]) => each === open.at(-1)?.value) ?? odd[0] ?? []
  if (opener === undefined || closer === undefined) return undefined

  const pairs = misaligned.filter(([left]) => left.value === opener)
  if (count(opener) > count(closer)) {
    const token =
      pairs.find(([left, right]) => right.indent < left.indent)?.[0] ?? open.findLast(({ value }) => value === opener)
    return token && { offset: token.offset, message: `This ${opener} is never closed: it needs a ${closer}.` }
  }
  const token = pairs.find(([left, right]) => right.indent > left.indent)?.[1] ?? stray
  return token?.value === closer
    ? { offset: token.offset, message: `This ${closer} has no ${opener} to close.` }
    : undefined
}

interface Pairing {
  readonly open: readonly Token[]
  /** The first closer that does not fit. Pairing ends there. */
  readonly stray?: Token
  /** The pairs, in the last statement that was begun, whose closer starts a line but not under the opener's. */
  readonly misaligned: readonly (readonly [Token, Token])[]
}

function pairUp(tokens: readonly Token[]): Pairing {
  const open: Token[] = []
  let misaligned: [Token, Token][] = []
  // After the end of a long condition, a line counts as indented like the one where that began.
  let indent = 0
  for (const token of tokens) {
    if (token.isFirst) indent = token.indent
    if (Object.values(CLOSERS).includes(token.value)) {
      const opener = open.at(-1)
      if (opener === undefined || CLOSERS[opener.value] !== token.value) return { open, misaligned, stray: token }
      open.pop()
      if (token.isFirst && token.indent !== opener.indent) misaligned.push([opener, token])
      indent = Math.min(indent, opener.indent)
      continue
    }
    if (open.length === 0 && token.isFirst && token.indent === 0) misaligned = []
    if (Object.hasOwn(CLOSERS, token.value)) open.push({ ...token, indent })
  }
  return { open, misaligned }
}

/** The brackets are all there, and the parser wanted one where the next item begins. */
function missingComma({ message, place }: Problem, source: Source, tokens: readonly Token[]): Problem | undefined {
  if (place === undefined || !/^Expected "[)\]}]" but found "(?![)\]};:=]|=>)/.test(message)) return undefined
  const lineStart = source.text.split('\n', place.line - 1).reduce((sum, line) => sum + line.length + 1, 0)
  const at = tokens.findIndex(({ offset }) => offset === lineStart + place.column - 1)
  const [before, next] = [tokens[at - 1], tokens[at]]
  if (before === undefined || next === undefined) return undefined
  return {
    kind: 'syntax',
    message: `Something is missing here, before ${next.value.slice(0, 40)}: a comma, or an operator such as +.`,
    place: placeAtOffset(source, before.offset + before.value.length),
  }
}
