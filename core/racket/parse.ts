// The text of one S-expression, as Racket's `write` prints it, turned into data. Nothing is evaluated.
import { DEEPEST } from '../protocol/message.js'
import { show } from '../text/show.js'
import { type Datum, symbolName } from '../protocol/racket-values.js'
import { plainNumber, spellingOf } from '../protocol/racket-numbers.js'
import { characterNamed, unescape } from './spelled-characters.js'
import { type KeyPart, typeOfKey } from './struct-types.js'
import { isInWord, type Role, roleAt } from './syntax.js'

/** Why some text gives no message. Racket could read what is 'refused'; what is 'garbled' is not an S-expression. */
export class Unreadable {
  constructor(
    readonly type: 'refused' | 'garbled',
    readonly reason: string,
  ) {}
}

/** An object takes two levels of parentheses, so no message needs more than this. */
export const DEEPEST_LIST = 2 * DEEPEST + 2

const QUOTES = [
  ["'", 'quote'],
  ['`', 'quasiquote'],
  [',@', 'unquote-splicing'],
  [',', 'unquote'],
] as const

/** What else Racket can write, by how it starts. */
const NOT_MESSAGES: readonly (readonly [RegExp, string])[] = [
  [/^#(fl|fx)?\d*[([{]/, 'a vector'],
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
    const role = this.peek()
    const first = this.text[this.at]
    if (depth > DEEPEST_LIST) throw this.garbled(`at most ${DEEPEST_LIST} levels of nesting`)
    if (role === 'opener') return this.list(() => this.datum(depth + 1))
    if (role === 'string') return this.string(false)
    if (first === '#' && this.text[this.at + 1] !== '%') return this.afterHash(depth)
    if (isInWord(role)) return this.numberOrSymbol()
    const quote = QUOTES.find(([mark]) => this.take(mark))
    if (quote === undefined) throw this.garbled('an S-expression')
    return [{ $symbol: quote[1] }, this.datum(depth + 1)]
  }

  private list<Item>(readItem: (index: number) => Item): Item[] {
    const opener = this.text[this.at++]
    const closer = opener === '(' ? ')' : opener === '[' ? ']' : '}'
    const items: Item[] = []
    while (this.peek() !== 'closer') items.push(readItem(items.length))
    if (this.text[this.at] !== closer) throw this.garbled('an S-expression')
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
      const bytes = this.string(true).split('')
      return { $bytes: bytes.map((byte) => byte.charCodeAt(0)) }
    }
    if (this.text.startsWith('#s(', start)) return this.prefab(depth)

    const word = /[tfi]/i.test(this.text.charAt(start + 1)) ? this.word() : ''
    if (/^#(t|true|f|false)$/i.test(word)) return /^#t/i.test(word)
    const inexact = word.startsWith('#i') ? spellingOf(word.slice(2)) : undefined
    if (inexact === 'decimal' || inexact === 'special') return { $number: word.slice(2) }

    const [, what] = NOT_MESSAGES.find(([opening]) => opening.test(this.text.slice(start, start + 20))) ?? []
    throw what === undefined ? this.garbled('an S-expression', start) : this.refused(what, start)
  }

  private prefab(depth: number): Datum {
    const start = this.at
    this.at += '#s'.length
    // A struct is two levels of JSON, and twice the stack of a list.
    const [key, ...fields] = this.list((index) => (index === 0 ? this.key(depth + 2) : this.datum(depth + 2)))
    const type = Array.isArray(key) ? typeOfKey(key, fields.length) : symbolName(key)
    if (type === undefined) throw this.garbled("a struct's name or type, and fields that fit it", start)
    return { $prefab: [type, ...(fields as Datum[])] }
  }

  /** What stands first in a struct: a name, or a list that may hold vectors. */
  private key(depth: number): Datum | KeyPart[] {
    const inner = (): Datum => this.datum(depth + 2)
    const part = (): KeyPart => (this.takeVectorMark() ? { vector: this.list(inner) } : inner())
    return this.peek() === 'opener' ? this.list(part) : this.datum(depth)
  }

  private takeVectorMark(): boolean {
    return this.text[this.at + 1] === '(' && this.take('#')
  }

  private character(start: number): Datum {
    // The first character belongs to the name even if it is a delimiter, as in #\(.
    const from = this.at++
    while (isInWord(roleAt(this.text, this.at))) this.at++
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
    for (let role = roleAt(text, this.at); isInWord(role); role = roleAt(text, this.at)) {
      this.at++
      if (role === 'letter') continue
      const end = role === 'bar' ? text.indexOf('|', this.at) : this.at + 1
      if (end < 0 || end > text.length) throw this.garbled('a symbol', start)
      word += text.slice(from, this.at - 1) + text.slice(this.at, end)
      from = this.at = role === 'bar' ? end + 1 : end
    }
    return word + text.slice(from, this.at)
  }

  /** Moves past any spaces, and gives the role of the character after them. */
  private peek(): Role | undefined {
    let role = roleAt(this.text, this.at)
    while (role === 'space') role = roleAt(this.text, ++this.at)
    return role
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
