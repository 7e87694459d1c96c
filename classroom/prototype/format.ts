// A whole prototype file, version 1: its keys, and what must hold between its parts.
import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { show } from '../../core/text/show.js'
import type { Deck, Prototype } from '../../games/tabletop/prototype.js'
import type { Reading } from './reading/art.js'
import {
  allOf,
  bare,
  fail,
  fieldOf,
  fields,
  list,
  name,
  oneOf,
  type Reader,
  reader,
  scalar,
  text,
  wholeNumberIn,
} from './reading/codecs.js'
import { deck, MOST_CARDS } from './decks.js'
import { BARE_TABLE, counter, die, map, mat, roll, token } from './parts.js'

const VERSION = 1
const MOST_OF_A_KIND = 100

const version = scalar(`${VERSION}, the only version that this teachpack reads`, (given) =>
  wholeNumberIn(given) === VERSION ? VERSION : undefined,
)

export const cardsIn = ({ cards }: Deck): number => cards.reduce((sum, { copies }) => sum + copies, 0)

/** The items of a list as they were written, good or bad, so that one mistake does not hide another. */
const itemsIn = (given: unknown): readonly unknown[] => (Array.isArray(given) ? given.slice(0, MOST_OF_A_KIND) : [])
const namesIn = (given: unknown): readonly string[] =>
  itemsIn(given).map((item) => E.getOrElse(() => '')(name.decode(fieldOf(item, 'name'))))

/** A list of parts of one kind, no two with the same name. */
const parts = <A>(part: Reader<A>): Reader<readonly A[]> =>
  reader('a list', (given, context) => {
    const names = namesIn(given).map((one) => one.toLowerCase())
    const repeats = namesIn(given).flatMap((one, at) =>
      one !== '' && names.indexOf(one.toLowerCase()) < at
        ? [fail(context, `another of these is called ${show(one)}.`, String(at), 'name')]
        : [],
    )
    const read = list(part, MOST_OF_A_KIND).validate(given, context)
    return E.flatMap(allOf([read, ...repeats]), () => read)
  })

export function decodePrototype(given: unknown, reading: Reading, usualName: string): t.Validation<Prototype> {
  // A file of another version is not judged by this version's keys.
  const otherVersion = wholeNumberIn(String(fieldOf(given, 'version'))) ?? VERSION
  if (otherVersion !== VERSION)
    return fail([], `this teachpack reads version ${VERSION}, but the file is version ${otherVersion}.`, '', 'version')

  // Decks are read first, since the usual size of a mat depends on them.
  const writtenDecks = fieldOf(given, 'decks')
  const decks = parts(deck(reading)).validate(writtenDecks, [
    { key: '', type: t.unknown },
    { key: 'decks', type: t.unknown },
  ])
  const sizes = [{ width: 120, height: 168 }, ...(E.isRight(decks) ? decks.right : [])]
  const card = {
    width: Math.max(...sizes.map((one) => one.width)),
    height: Math.max(...sizes.map((one) => one.height)),
  }

  const read = fields(
    { version },
    {
      name,
      description: text(600),
      control: oneOf('active', 'everyone'),
      maps: parts(map(reading)),
      mats: parts(mat(reading, card)),
      decks: reader('a list', () => decks),
      dice: parts(die(reading)),
      rolls: parts(roll(namesIn(fieldOf(given, 'dice')))),
      counters: parts(counter),
      tokens: parts(token(reading)),
    },
    (file, context) => {
      if (!file.maps?.length) reading.note(context, `there are no maps, so an empty one is used.`)
      return t.success<Prototype>({
        name: file.name ?? usualName,
        description: file.description ?? '',
        control: file.control ?? 'active',
        maps: file.maps?.length ? file.maps : [BARE_TABLE],
        mats: file.mats ?? [],
        decks: file.decks ?? [],
        dice: file.dice ?? [],
        rolls: file.rolls ?? [],
        counters: file.counters ?? [],
        tokens: file.tokens ?? [],
      })
    },
  ).decode(given)

  const total = E.isRight(decks) ? decks.right.reduce((sum, one) => sum + cardsIn(one), 0) : 0
  const tooMany = fail([], `there are ${total} cards in all, and the most allowed is ${MOST_CARDS}.`, '', 'decks')
  const withNoMat = itemsIn(writtenDecks).flatMap((one, at) =>
    bare(String(fieldOf(one, 'drawn'))) === 'hidden' && itemsIn(fieldOf(given, 'mats')).length === 0
      ? [fail([], 'a hidden card is drawn to a mat, but there are no mats.', '', 'decks', String(at), 'drawn')]
      : [],
  )
  return E.flatMap(allOf([read, ...withNoMat, ...(total > MOST_CARDS ? [tooMany] : [])]), () => read)
}
