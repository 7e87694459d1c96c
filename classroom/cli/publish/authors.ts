// Who has published from this computer. It is how a server knows that a game is being replaced by its author.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import * as t from 'io-ts'
import { parseJson } from '../../../core/protocol/message.js'
import { nameKey } from '../../../core/text/names.js'
import { PlainError } from '../../../core/text/plain-error.js'
import type { Identity } from '../../../editor/project/calls.js'
import { OWNER_ONLY } from '../../../universe/server/journal-file.js'

const Stored = t.type({
  teachpack: t.literal('authors'),
  version: t.literal(1),
  authors: t.array(t.type({ server: t.string, id: t.string, secret: t.string, name: t.string })),
})
type Author = t.TypeOf<typeof Stored>['authors'][number]

const fileOf = (): string => join(homedir(), '.teachpack', 'authors.json')

function read(): readonly Author[] {
  if (!existsSync(fileOf())) return []
  const stored = parseJson(readFileSync(fileOf(), 'utf8'))
  if (Stored.is(stored)) return stored.authors
  throw new PlainError(`${fileOf()} is damaged, or was written by a later release. Delete it, and publish with --code.`)
}

/** The one with this name, or with no name the only one. */
export function authorAt(server: string, name: string | undefined): Identity | undefined {
  const [found, ...others] = read().filter(
    (each) => each.server === server && nameKey(each.name) === nameKey(name ?? each.name),
  )
  return found && others.length === 0 ? { id: found.id, secret: found.secret, name: found.name } : undefined
}

export function rememberAuthor(server: string, { id, secret, name }: Identity): void {
  const others = read().filter((each) => each.server !== server || nameKey(each.name) !== nameKey(name))
  const stored = { teachpack: 'authors', version: 1, authors: [...others, { server, id, secret, name }] }
  mkdirSync(dirname(fileOf()), { recursive: true })
  writeFileSync(fileOf(), `${JSON.stringify(stored, null, 2)}\n`, { mode: OWNER_ONLY })
}
