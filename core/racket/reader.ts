// Finds the messages in text that arrives in pieces. Each is one S-expression, and then the rest of its line, which is
// ignored. A message is not always one line: a newline inside a symbol is written as it is.
import { findNonJson, type Message } from '../protocol/message.js'
import { describeMismatch } from '../protocol/mismatch.js'
import { toMessage } from '../protocol/racket-values.js'
import { DEEPEST_LIST, parseDatum, Unreadable } from './parse.js'
import { type Role, roleAt } from './syntax.js'

/** A message, or why some text is not one. After text that is 'garbled', nothing more can be trusted. */
export type Reading = { readonly type: 'message'; readonly message: Message } | Unreadable

/** Before the S-expression, in it, between its "quotes" or its |bars|, or in the rest of the line. */
type Place = 'before' | 'inside' | 'string' | 'bars' | 'after'

export class Reader {
  /** The text that has not been looked at, and what has been seen of the present message. */
  private ahead = ''
  private seen = ''
  private place: Place = 'before'
  private depth = 0
  private isEscaped = false
  /** Where the S-expression ends in `seen`, once that is known. */
  private end: number | undefined

  /** `longest` is the most characters that one message may take, which is also the most that is kept for it. */
  constructor(private readonly longest: number) {}

  feed(text: string): void {
    this.ahead += text
  }

  /** How many characters have been fed, but not yet looked at. */
  backlog(): number {
    return this.ahead.length
  }

  /** The next message; undefined until all of it has arrived. Each character is looked at once, however it arrives. */
  next(): Reading | undefined {
    const { ahead, seen } = this
    for (let at = 0; at < ahead.length; at++) {
      if (seen.length + at >= this.longest) return tooMuch(`${this.longest} characters`)
      if (this.depth > DEEPEST_LIST) return tooMuch(`${DEEPEST_LIST} levels of nesting`)
      this.pass(roleAt(ahead, at))
      if (this.place !== 'after') continue
      this.end ??= seen.length + at + 1
      if (ahead[at] === '\n') return this.finish(at + 1)
    }
    this.seen += ahead
    this.ahead = ''
    return undefined
  }

  private pass(role: Role | undefined): void {
    if (this.place === 'after') return
    if (this.isEscaped) this.isEscaped = false
    else if (this.place === 'bars') this.place = role === 'bar' ? 'inside' : 'bars'
    else if (role === 'backslash') this.escape()
    else if (this.place === 'string') this.place = role === 'string' ? this.afterPart() : 'string'
    else if (role === 'space') this.place = this.place === 'before' ? 'before' : this.afterPart()
    else if (role === 'string') this.place = 'string'
    else if (role === 'bar') this.place = 'bars'
    else if (role === 'closer') this.place = --this.depth > 0 ? 'inside' : 'after'
    else {
      if (role === 'opener') this.depth++
      this.place = 'inside'
    }
  }

  private escape(): void {
    this.isEscaped = true
    if (this.place === 'before') this.place = 'inside'
  }

  /** Where we are when a string or a word has ended. */
  private afterPart(): Place {
    return this.depth > 0 ? 'inside' : 'after'
  }

  /** Reads the present message, whose line ends after `length` more characters, and makes ready for the next. */
  private finish(length: number): Reading {
    const text = (this.seen + this.ahead.slice(0, length)).slice(0, this.end)
    this.ahead = this.ahead.slice(length)
    this.seen = ''
    this.place = 'before'
    this.depth = 0
    this.end = undefined
    return readMessage(text)
  }
}

const tooMuch = (limit: string): Reading =>
  new Unreadable('garbled', `Expected a message of at most ${limit}, but found more.`)

function readMessage(text: string): Reading {
  const datum = parseDatum(text)
  if (datum instanceof Unreadable) return datum
  const message = toMessage(datum)
  const tooDeep = findNonJson(message)
  if (tooDeep !== undefined) return new Unreadable('refused', describeMismatch('message', tooDeep))
  return { type: 'message', message }
}
