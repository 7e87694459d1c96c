// io-ts codecs for what people type. Every value arrives as text, so "3" and 3 are the same, and a card may be called
// 007 or No. Each failure carries its own sentence, and decoding goes on past it, so that one run finds them all.
import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { isPlainObject } from '../../../core/protocol/message.js'
import { listed, show } from '../../../core/text/show.js'
import { nearestName } from '../../../core/text/spelling.js'

export type Reader<A> = t.Decoder<unknown, A>

/** A codec from its way of reading. Nothing is ever written back. */
export const reader = <A>(name: string, read: t.Validate<unknown, A>): Reader<A> =>
  new t.Type<A, A>(name, (value): value is A => E.isRight(read(value, [])), read, t.identity)

/** A mistake in the value being read, or in the part of it that `path` leads to. */
const mistake = (context: t.Context, message: string, ...path: readonly string[]): t.ValidationError => ({
  value: undefined,
  context: path.reduce((outer, key) => t.appendContext(outer, key, t.unknown), context),
  message,
})

export const fail = (context: t.Context, message: string, ...path: readonly string[]): t.Validation<never> =>
  E.left([mistake(context, message, ...path)])

/** Letter case, accents' encoding and the punctuation between words are no difference: Per Player is perPlayer. */
export const bare = (key: string): string =>
  key
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[-_\s]/g, '')

function expected(context: t.Context, what: string, given: unknown): t.Validation<never> {
  const found = Array.isArray(given) ? 'a list' : isPlainObject(given) ? 'keys and values' : show(given, 40)
  return fail(context, `expected ${what}, but found ${found}.`)
}

/** One value, which `read` gives undefined for if it is not `what`. */
export const scalar = <A>(what: string, read: (text: string) => A | undefined): Reader<A> =>
  reader(what, (given, context) => {
    const value = typeof given === 'string' ? read(given.trim()) : undefined
    return value === undefined ? expected(context, what, given) : t.success(value)
  })

export const text = (longest: number): Reader<string> =>
  scalar(`text of at most ${longest} letters`, (given) => (given.length <= longest ? given.normalize() : undefined))

export const LONGEST_NAME = 60

export const name: Reader<string> = scalar(`a name of 1 to ${LONGEST_NAME} letters`, (given) =>
  given.length <= LONGEST_NAME && given !== '' ? given.normalize().replace(/\s+/g, ' ') : undefined,
)

/** 3, +3, 3.0 and 3,00 are all three. 3,000 and 3.000 are refused, since each is three in some countries. */
export function wholeNumberIn(given: string): number | undefined {
  const digits = /^([-+]?\d{1,15})(?:[.,]00?)?$/.exec(given.normalize('NFKC').replace('−', '-'))?.[1]
  return digits === undefined ? undefined : Number(digits) + 0
}

export const whole = (least: number, most: number): Reader<number> =>
  scalar(`a whole number from ${least} to ${most}`, (given) => {
    const number = wholeNumberIn(given)
    return number !== undefined && number >= least && number <= most ? number : undefined
  })

export const oneOf = <const A extends string>(...words: readonly A[]): Reader<A> =>
  scalar(listed(words, 'or'), (given) => words.find((word) => bare(word) === bare(given)))

export const yesOrNo: Reader<boolean> = scalar('true or false', (given) =>
  /^(true|yes|on|1)$/i.test(given) ? true : /^(false|no|off|0)$/i.test(given) ? false : undefined,
)

/** Reads with `first`, and then makes something of it. */
export const andThen = <A, B>(first: Reader<A>, next: (value: A, context: t.Context) => t.Validation<B>): Reader<B> =>
  reader(first.name, (given, context) => E.flatMap(first.validate(given, context), (value) => next(value, context)))

/** Every value, or every mistake. */
export function allOf<A>(results: readonly t.Validation<A>[]): t.Validation<readonly A[]> {
  const mistakes = results.filter(E.isLeft).flatMap((result) => result.left)
  return mistakes.length > 0 ? E.left(mistakes) : t.success(results.filter(E.isRight).map((result) => result.right))
}

export const list = <A>(item: Reader<A>, most: number): Reader<readonly A[]> =>
  reader('a list', (given, context) => {
    if (!Array.isArray(given)) return expected(context, "a list, with '- ' before each item", given)
    if (given.length > most) return fail(context, `there are ${given.length}, and the most allowed is ${most}.`)
    return allOf(given.map((one, at) => item.validate(one, t.appendContext(context, String(at), item))))
  })

/** Values under keys that the author chooses. */
export const pairs = <A>(value: Reader<A>, most: number): Reader<readonly (readonly [string, A])[]> =>
  reader('keys and values', (given, context) => {
    if (!isPlainObject(given)) return expected(context, 'keys and values', given)
    const keys = Object.keys(given)
    if (keys.length > most) return fail(context, `there are ${keys.length}, and the most allowed is ${most}.`)
    const pair = (key: string): t.Validation<readonly [string, A]> => {
      const inside = t.appendContext(context, key, value)
      if (key === '__proto__') return fail(inside, 'this cannot be a key.')
      return E.flatMap(name.validate(key, inside), (label) =>
        E.map((read: A) => [label, read] as const)(value.validate(given[key], inside)),
      )
    }
    return allOf(keys.map(pair))
  })

type Readers = Readonly<Record<string, Reader<unknown>>>
type Read<R extends Readers> = { readonly [K in keyof R]: R[K] extends Reader<infer A> ? A : never }

/** A key as the format spells it, for comparing. */
export const canonical = (key: string): string => bare(key).replace(/^color$/, 'colour')

export const isBlank = (value: unknown): boolean => value === null || value === undefined || value === ''

/** What an object has under `key`, however the key was spelled. */
export const fieldOf = (given: unknown, key: string): unknown =>
  isPlainObject(given) ? Object.entries(given).find(([written]) => canonical(written) === bare(key))?.[1] : undefined

/** An object with these keys and no others. If their values are good, `build` makes something of them. */
export function fields<Required extends Readers, Optional extends Readers, A>(
  required: Required,
  optional: Optional,
  build: (read: Read<Required> & Partial<Read<Optional>>, context: t.Context) => t.Validation<A>,
): Reader<A> {
  const readers: Readers = { ...required, ...optional }
  const known = Object.keys(readers)
  return reader('keys and values', (given, context) => {
    if (!isPlainObject(given)) return expected(context, `keys and values, such as '${known[0]}: ...'`, given)
    const meaning = (written: string): string | undefined => known.find((key) => bare(key) === canonical(written))
    const strangers = Object.keys(given).filter((written) => meaning(written) === undefined)
    const unknownKey = (written: string): t.Validation<never> => {
      const near = nearestName(written, known)
      const help = near ? `There is ${show(near)}.` : `The keys here are ${listed(known, 'and')}.`
      return fail(context, `unknown key. ${help}`, written)
    }
    const field = ([key, part]: readonly [string, Reader<unknown>]): t.Validation<readonly [string, unknown]> => {
      const [written, again] = Object.keys(given).filter((one) => meaning(one) === key)
      if (again !== undefined) return fail(context, `${show(key)} is given twice.`, again)
      if (written !== undefined && !isBlank(given[written]))
        return E.map((value) => [key, value] as const)(
          part.validate(given[written], t.appendContext(context, written, part)),
        )
      if (!(key in required)) return t.success([key, undefined])
      // A misspelt key is one mistake, not two.
      return nearestName(key, strangers) ? E.left([]) : fail(context, `${show(key)} is missing: give ${part.name}.`)
    }
    const read = Object.entries(readers).map(field)
    const built = read.every(E.isRight)
      ? build(Object.fromEntries(read.map(({ right }) => right)) as Parameters<typeof build>[0], context)
      : E.left(read.filter(E.isLeft).flatMap(({ left }) => left))
    const others = allOf(strangers.map(unknownKey))
    return E.isRight(others) ? built : E.left([...others.left, ...(E.isLeft(built) ? built.left : [])])
  })
}
