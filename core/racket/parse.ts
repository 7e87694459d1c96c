// The text of one S-expression, as Racket's `write` prints it, turned into data. Nothing is evaluated.
import { DEEPEST } from '../message.js'
import { show } from '../show.js'
import { type Datum, symbolName } from './mapping.js'
import { plainNumber, spellingOf } from './numbers.js'
import { characterNamed, unescape } from './spelled-characters.js'

/** Why some text gives no message. Racket could read what is 'refused'; what is 'garbled' is not an S-expression. */
export class Unreadable {
  constructor(
    readonly type: 'refused' | 'garbled',
    readonly reason: string,
  ) {}
}

/** An object takes two levels of parentheses, so no message needs more than this. */
export const DEEPEST_LIST = 2 * DEEPEST + 2

export const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' }

export const isSpace = (character: string): boolean => character === ' ' || (character >= '\t' && character <= '\r')

const DELIMITERS: ReadonlySet<string> = new Set(' \t\n\v\f\r()[]{}",\'`;')

const isDelimiter = (character: string): boolean => DELIMITERS.has(character)

const QUOTES = [
  ["'", 'quote'],
  ['`', 'quasiquote'],
  [',@', 'unquote-splicing'],
  [',', 'unquote'],
] as const

/** What else Racket can write, by how it starts. */
const NOT_MESSAGES: readonly (readonly [RegExp, string])[] = [
  [/^#(fl|fx)?\d*[([{]/, 'a vector'],
  [/^#s\(\(/, 'a prefab struct with a parent, or with mutable or automatic fields'],
  [/^#hash/, 'a hash table'],
  [/^#:/, 'a keyword'],
  [/^#&/, 'a box'],
  [/^#[rp]x/, 'a regular expression'],
  [/^#\d+[=#]/, 'a shared or cyclic part'],
]

/** The one S-expression in `text`, or why there is none. */
export function parseDatum(text: string): Datum | Unreadable {
  try {
    return new Parser(text).whole()
  } catch (problem) {
    if (problem instanceof Unreadable) return problem
    throw problem
  }
}

class Parser {
  private at = 0

  constructor(private readonly text: string) {}

  whole(): Datum {
    const datum = this.datum(0)
    if (this.peek() !== undefined) throw this.garbled('the end of the message')
    return datum
  }

  private datum(depth: number): Datum {
    const first = this.peek()
    if (depth > DEEPEST_LIST) throw this.garbled(`at most ${DEEPEST_LIST} levels of nesting`)
    if (first === undefined) throw this.garbled('an S-expression')
    if (first === '"') return this.string(false)
    if (first === '#' && this.text[this.at + 1] !== '%') return this.afterHash(depth)
    if (!isDelimiter(first)) return this.numberOrSymbol()
    if (first in CLOSERS) return this.list(depth)
    const quote = QUOTES.find(([mark]) => this.take(mark))
    if (quote === undefined) throw this.garbled('an S-expression')
    return [{ $symbol: quote[1] }, this.datum(depth + 1)]
  }

  private list(depth: number): Datum[] {
    const closer = CLOSERS[this.text.charAt(this.at++)]
    const items: Datum[] = []
    while (this.peek() !== closer) items.push(this.datum(depth + 1))
    this.at++
    return items
  }

  private string(isBytes: boolean): string {
    const start = this.at++
    while (this.at < this.text.length && this.text[this.at] !== '"') this.at += this.text[this.at] === '\\' ? 2 : 1
    const spelled = this.take('"') ? unescape(this.text.slice(start + 1, this.at - 1), isBytes) : undefined
    if (spelled === undefined) throw this.garbled(isBytes ? 'a byte string' : 'a string', start)
    return spelled
  }

  private numberOrSymbol(): Datum {
    const start = this.at
    const word = this.word()
    // Bars or backslashes make a symbol of anything.
    if (word.length < this.at - start) return { $symbol: word }
    if (word === '.') throw this.refused('a pair', start)
    switch (spellingOf(word)) {
      case undefined:
        return { $symbol: word }
      case 'impossible':
        throw this.refused('a number that is out of range or divides by zero', start)
      case 'exact':
        return plainNumber(word) ?? { $number: word }
      default:
        return { $number: word }
    }
  }

  private afterHash(depth: number): Datum {
    const start = this.at
    if (this.take('#\\')) return this.character(start)
    if (this.text.startsWith('#"', start)) {
      this.at++
      return { $bytes: Array.from(this.string(true), (byte) => byte.charCodeAt(0)) }
    }
    const [, what] = NOT_MESSAGES.find(([opening]) => opening.test(this.text.slice(start, start + 20))) ?? []
    if (what !== undefined) throw this.refused(what, start)
    if (this.text.startsWith('#s(', start)) return this.prefab(depth)

    const word = this.word()
    if (/^#(t|true|f|false)$/i.test(word)) return /^#t/i.test(word)
    const inexact = word.startsWith('#i') ? spellingOf(word.slice(2)) : undefined
    if (inexact === 'decimal' || inexact === 'special') return { $number: word.slice(2) }
    throw this.garbled('an S-expression', start)
  }

  private prefab(depth: number): Datum {
    const start = this.at
    this.at += '#s'.length
    // A struct is two levels of JSON, and twice the stack of a list.
    const [key, ...fields] = this.list(depth + 1)
    const name = symbolName(key)
    if (name === undefined) throw this.garbled("a struct's name", start)
    return { $prefab: [name, ...fields] }
  }

  private character(start: number): Datum {
    // The first character belongs to the name even if it is a delimiter, as in #\(.
    const from = this.at++
    while (this.at < this.text.length && !isDelimiter(this.text.charAt(this.at))) this.at++
    const character = characterNamed(this.text.slice(from, this.at))
    if (character === undefined) throw this.garbled('a character', start)
    return { $char: character }
  }

  /** Everything up to the next delimiter, with its bars and backslashes taken off. */
  private word(): string {
    const { text } = this
    const start = this.at
    let word = ''
    let from = start
    while (this.at < text.length && !isDelimiter(text.charAt(this.at))) {
      const mark = text[this.at++]
      if (mark !== '|' && mark !== '\\') continue
      const end = mark === '|' ? text.indexOf('|', this.at) : this.at + 1
      if (end < 0 || end > text.length) throw this.garbled('a symbol', start)
      word += text.slice(from, this.at - 1) + text.slice(this.at, end)
      from = this.at = mark === '|' ? end + 1 : end
    }
    return word + text.slice(from, this.at)
  }

  /** The next character that is not a space. */
  private peek(): string | undefined {
    while (isSpace(this.text.charAt(this.at))) this.at++
    return this.text[this.at]
  }

  /** Moves past `mark`, if it comes next. */
  private take(mark: string): boolean {
    const isNext = this.text.startsWith(mark, this.at)
    if (isNext) this.at += mark.length
    return isNext
  }

  private garbled(expected: string, at = this.at): Unreadable {
    const found = at < this.text.length ? show(this.text.slice(at), 40) : 'nothing'
    return new Unreadable('garbled', `Expected ${expected}, but found ${found}.`)
  }

  private refused(what: string, at: number): Unreadable {
    return new Unreadable('refused', `A message cannot hold ${what}, but found ${show(this.text.slice(at), 40)}.`)
  }
}
