import { wrongArgument } from '../text/arguments.js'
import type { kind } from '../kind.js'

/**
 * A source of random numbers that is plain data: the same seed always gives the same numbers.
 * Keep it in your state, and replace it with the next seed each time you draw from it.
 */
export interface Seed {
  readonly [kind]: 'Seed'
}

/** Inside, a seed is the four 32-bit words of the xoshiro128** generator. Journals rely on this choice. */
export type SeedWords = readonly [number, number, number, number]

export const seedOfWords = (words: SeedWords): Seed => ({ seed: words }) as unknown as Seed
export const wordsOfSeed = (seed: Seed): SeedWords => (seed as unknown as { seed: SeedWords }).seed

export function isSeed(value: unknown): value is Seed {
  const words = (value as { seed?: unknown } | null | undefined)?.seed
  return Array.isArray(words) && words.length === 4 && words.every((word) => word === word >>> 0)
}

/** A seed for tests and examples. Equal arguments give equal seeds. */
export function makeSeed(from: number | string): Seed {
  if (typeof from !== 'string' && !Number.isFinite(from))
    throw wrongArgument('makeSeed', 1, 'a number or a string', from)
  const text = `${typeof from} ${from}`
  const word = (start: number): number => {
    let hash = start
    for (let at = 0; at < text.length; at++) hash = scramble(hash + text.charCodeAt(at))
    return hash
  }
  return seedOfWords([word(0x243f6a88), word(0x85a308d3), word(0x13198a2e), word(0x03707344)])
}

/** A seed that nobody can guess: 128 bits from the system. */
export function liveSeed(): Seed {
  const [a = 0, b = 0, c = 0, d = 0] = crypto.getRandomValues(new Uint32Array(4))
  return seedOfWords([a, b, c, d])
}

/** Two seeds whose numbers have nothing to do with each other. */
export function splitSeed(seed: Seed): readonly [Seed, Seed] {
  const dice = diceFrom(seed)
  const next = (): Seed =>
    seedOfWords([scramble(dice.word()), scramble(dice.word()), scramble(dice.word()), scramble(dice.word())])
  return [next(), next()]
}

/** A whole number from 0 up to, but not including, `below`; and the seed to use next. */
export function randomInt(seed: Seed, below: number): readonly [number, Seed] {
  if (!isSeed(seed)) throw wrongArgument('randomInt', 1, 'a seed', seed)
  if (!Number.isSafeInteger(below) || below < 1) throw wrongArgument('randomInt', 2, 'a positive whole number', below)
  const dice = diceFrom(seed)
  return [dice.below(below), dice.seed()]
}

/** The items in a random order, every order as likely as any other; and the seed to use next. */
export function shuffle<T>(seed: Seed, items: readonly T[]): readonly [readonly T[], Seed] {
  if (!isSeed(seed)) throw wrongArgument('shuffle', 1, 'a seed', seed)
  if (!Array.isArray(items)) throw wrongArgument('shuffle', 2, 'an array', items)
  const dice = diceFrom(seed)
  const shuffled: T[] = []
  for (const item of items as readonly T[]) {
    const place = dice.below(shuffled.length + 1)
    shuffled.push(shuffled[place] as T)
    shuffled[place] = item
  }
  return [shuffled, dice.seed()]
}

/** Runs `work` with `Math.random` drawing from `seed`. The seed comes back as it was if nothing was drawn. */
export function withRandom<T>(seed: Seed, work: () => T): readonly [T, Seed] {
  const systemRandom = Math.random
  let dice = undefined as Dice | undefined
  Math.random = () => (dice ??= diceFrom(seed)).fraction()
  try {
    return [work(), dice?.seed() ?? seed]
  } finally {
    Math.random = systemRandom
  }
}

/** A generator in use. It changes as it is drawn from, so it never leaves this file. */
interface Dice {
  word(): number
  fraction(): number
  below(limit: number): number
  seed(): Seed
}

const SPAN = 2 ** 53

function diceFrom(seed: Seed): Dice {
  let [a, b, c, d] = wordsOfSeed(seed)
  const word = (): number => {
    const result = Math.imul(rotate(Math.imul(b, 5), 7), 9) >>> 0
    const shifted = b << 9
    c ^= a
    d ^= b
    b ^= c
    a ^= d
    c ^= shifted
    d = rotate(d, 11)
    return result
  }
  const whole = (): number => (word() >>> 5) * 2 ** 26 + (word() >>> 6)
  const below = (limit: number): number => {
    const drawn = whole()
    // The last, partial run of `limit` numbers would favour small results, so a draw from it is thrown back.
    return drawn < SPAN - (SPAN % limit) ? drawn % limit : below(limit)
  }
  return { word, below, fraction: () => whole() / SPAN, seed: () => seedOfWords([a >>> 0, b >>> 0, c >>> 0, d >>> 0]) }
}

const rotate = (word: number, bits: number): number => (word << bits) | (word >>> (32 - bits))

/** Spreads every bit of a word over all 32. */
function scramble(word: number): number {
  const once = Math.imul(word ^ (word >>> 16), 0x21f0aaad)
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97)
  return (twice ^ (twice >>> 15)) >>> 0
}
