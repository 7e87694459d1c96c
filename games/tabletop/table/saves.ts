// The file that a table is saved in. Its outside says what it is; the table itself is encrypted, secrets and all.
import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { findObjects, GAME, type Id, type Model, type Properties, propertiesOf } from 'teachpack/model'
import type { Prototype } from '../prototype'
import { all, type Player } from './objects'
import type { Person, Rules } from './setup'

const FORMAT = 'teachpack table'
const VERSION = 1

const envelope = t.type({ format: t.literal(FORMAT), version: t.number })

/** A table as it was saved: the prototype as it then was, the players, and the properties of every object. */
export type Saved = {
  readonly prototype: Prototype
  readonly players: readonly Person[]
  readonly objects: readonly (readonly [Id, Properties])[]
}

/** The seed is left out, so that a table that is loaded twice does not roll the same dice twice. */
export function saveFile({ prototype, cipher }: Rules, model: Model): string {
  const saved: Saved = {
    prototype,
    players: all<Player>(model, { kind: 'player' }).map(({ name, colour }) => ({ name, colour })),
    objects: findObjects(model, {}).map((id) => [
      id,
      { ...propertiesOf(model, id), ...(id === GAME && { seed: undefined, former: undefined }) },
    ]),
  }
  const file = {
    format: FORMAT,
    version: VERSION,
    prototype: prototype.name,
    table: cipher.encrypt(JSON.stringify(saved)),
  }
  return `${JSON.stringify(file, null, 2)}\n`
}

export function readFile({ cipher }: Rules, text: string): E.Either<string, Saved> {
  const file = E.toUnion(E.tryCatch((): unknown => JSON.parse(text.trim()), String))
  if (!envelope.is(file)) return E.left('That file is not a saved table, or only part of one.')
  if (file.version !== VERSION)
    return E.left(
      `That table was saved in version ${file.version} of the format, and this teachpack reads version ${VERSION}.`,
    )
  // Whatever the cipher decrypts, saveFile wrote.
  const json = 'table' in file && typeof file.table === 'string' ? cipher.decrypt(file.table) : undefined
  if (json !== undefined) return E.right(JSON.parse(json) as Saved)
  return E.left("That table cannot be unsealed. It was saved with another host's key, or the file has been changed.")
}
