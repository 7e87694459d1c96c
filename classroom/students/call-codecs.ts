// What each of the editor's calls may be given. Ids become the names of files, so their form is strict.
import * as t from 'io-ts'
import { tidyName } from '../../core/text/names.js'
import { type CallName, type Given, TITLE_LENGTH } from '../../editor/project/calls.js'
import { LONGEST_ERROR } from '../../editor/project/lesson-work.js'

const textThat = (isRight: (text: string) => boolean): t.Type<string> => t.refinement(t.string, isRight)
const matching = (pattern: RegExp): t.Type<string> => textThat((text) => pattern.test(text))
const nameUpTo = (most: number): t.Type<string> =>
  textThat(
    (text) => text !== '' && text.length <= 2 * most && text === tidyName(text) && Array.from(text).length <= most,
  )

const project = matching(/^[\da-f]{16}-[\da-f]{16}$/)
const title = nameUpTo(TITLE_LENGTH)
const short = textThat((text) => text.length <= 200)

const itemId = t.union([t.strict({ client: t.number, clock: t.number }), t.null])
const position = t.strict({ type: itemId, tname: t.null, item: itemId, assoc: t.number })

const nothing = t.type({})
const entries = t.exact(t.partial({ world: short, universe: short, bot: short }))
const base64 = matching(/^[A-Za-z\d+/]*={0,2}$/)
const files = t.record(t.string, t.union([t.string, t.strict({ bytes: base64 })]))

const upTo = <T>(most: number, item: t.Type<T>): t.Type<T[]> =>
  t.refinement(t.array(item), ({ length }) => length <= most)
const points = t.refinement(t.number, (count) => count >= 0 && count <= 1_000_000)
const score = t.strict({ exercise: short, file: short, points, most: points, failing: upTo(5, short) })

export type CallCodecs = { readonly [Name in CallName]: t.Decoder<unknown, Given<Name>> }

/** A student whose name is past a limit that has been lowered still gets in. */
export const callCodecs = (nameLength: number): CallCodecs => ({
  signIn: t.type({ code: short }),
  enter: t.type({
    id: matching(/^[\da-f]{16}$/),
    secret: matching(/^[\da-f]{32}$/),
    name: nameUpTo(Math.max(nameLength, 200)),
  }),
  open: t.type({
    listing: t.intersection([t.type({ id: project, title, opened: t.number }), t.partial({ lesson: short })]),
    vector: t.string,
  }),
  save: t.type({ project, update: t.string, beginsVersion: t.boolean }),
  show: t.type({ project, cursor: t.union([t.strict({ anchor: position, head: position }), t.null]) }),
  close: t.type({ project }),
  retitle: t.type({ project, title }),
  remove: t.type({ project }),
  share: t.type({ project, isShared: t.boolean }),
  join: t.type({ invitation: short }),
  versions: t.type({ project }),
  version: t.type({ project, at: t.number }),
  publish: t.intersection([t.type({ title, entries, files }), t.partial({ cover: base64 })]),
  games: nothing,
  unpublish: t.type({ game: short }),
  gameLog: t.intersection([t.type({ game: short }), t.partial({ room: short })]),
  hasList: nothing,
  standing: nothing,
  report: t.intersection([
    t.type({ project }),
    t.partial({ file: short, error: textThat(({ length }) => length <= LONGEST_ERROR), scores: upTo(30, score) }),
  ]),
  askForHelp: t.intersection([t.type({ project, isWanted: t.boolean }), t.partial({ file: short })]),
  handIn: t.type({ project }),
  claim: t.type({ code: short }),
})
