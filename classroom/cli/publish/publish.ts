// `teachpack publish`.
import { describeProblems, ProblemError } from '../../../compile/problem.js'
import { makeSecret, problemWithName, tidyName } from '../../../core/text/names.js'
import { PlainError } from '../../../core/text/plain-error.js'
import { messageOf, printable, printableLines } from '../../../core/text/show.js'
import { parseAddress, pathTo } from '../../../core/wire/address.js'
import { type Identity, Refusal, TITLE_LENGTH } from '../../../editor/project/calls.js'
import { replacingWords, STANDING_WORDS } from '../../../editor/project/publishing.js'
import { sentFrom } from '../../../editor/project/sent-files.js'
import { Server } from '../../../editor/project/server.js'
import { EDITOR_PATH } from '../../../editor/settings.js'
import { findGame } from '../../games/find.js'
import { withTrueRole } from '../../games/loaded-game.js'
import { checkSubmission } from '../../published/submission.js'
import { qrForTerminal } from '../links.js'
import { authorAt, rememberAuthor } from './authors.js'
import { coverOf } from './cover.js'
import { gather } from './gather.js'

export interface PublishFlags {
  readonly to: string
  readonly name?: string
  readonly code?: string
  readonly title?: string
  readonly password?: string
}

export async function publish(argument: string, flags: PublishFlags): Promise<void> {
  const address = parseAddress(flags.to.replace(/\/_teachpack\b.*/, ''))
  if (address.kind === 'racket')
    throw new PlainError("A game is published to a teachpack server, and this is Racket's address.")
  const game = await withTrueRole(findGame(argument))
  const title = checked('title', flags.title ?? game.name, TITLE_LENGTH)
  const { entries, files } = gather(game)
  if (game.page !== undefined) console.error('A published game has no page of its own, so page.ts is left out.')

  const { origin } = address
  const server = new Server(flags.password, origin)
  try {
    await reach(server, origin, flags)
    const { isNew, identity } = await authorOf(server, origin, flags)
    const { code, projectMegabytes } = await server.call('enter', identity)
    rememberAuthor(origin, identity)
    if (isNew) console.log(`Your personal code is ${code}. Keep it: elsewhere, --code shows that your games are yours.`)

    const submission = { title, entries, files: sentFrom(files) }
    checkSubmission(submission, projectMegabytes)
    let whyNoCover: string | undefined
    const cover = await coverOf(game).catch((error: unknown) => void (whyNoCover = messageOf(error)))
    const answer = await server.call('publish', { ...submission, cover })
    if ('problems' in answer) throw new ProblemError(answer.problems)

    if (answer.remarks.length > 0) console.error(describeProblems(answer.remarks))
    if (whyNoCover !== undefined)
      console.error(`It has no picture, since its world could not be drawn. ${printableLines(whyNoCover)}`)
    const link = printable(answer.link ?? origin + pathTo(answer.game.name))
    const replaced =
      answer.replaced && `It replaces the earlier version. ${replacingWords(answer.replaced.rooms, 'did')}`
    console.log(
      [`Published ${printable(title)}. ${STANDING_WORDS[answer.game.standing]}`, replaced ?? []].flat().join('\n'),
    )
    console.log(`Its faults, output and diagram are under Publish at ${origin}${EDITOR_PATH}?code`)
    if (process.stdout.isTTY) console.log(qrForTerminal(link))
    console.log(link)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    const advice =
      error.reason === 'signed-out'
        ? 'The server no longer knows this computer. Give your code with --code.'
        : undefined
    throw new PlainError(
      advice ?? printableLines(error.message).replace('In the editor, press your name.', 'Here, give it with --code.'),
    )
  } finally {
    server.close()
  }
}

async function reach(server: Server, origin: string, { password }: PublishFlags): Promise<void> {
  await server.tried
  const trouble = server.trouble.peek()
  if (trouble?.reason === 'password' && password === undefined) throw new PlainError('This server needs --password.')
  if (trouble?.reason === 'other')
    throw new PlainError(`No server that takes games answered at ${printable(origin)}. ${printable(trouble.message)}`)
}

async function authorOf(
  server: Server,
  origin: string,
  { name, code }: PublishFlags,
): Promise<{ isNew: boolean; identity: Identity }> {
  const known = code === undefined ? authorAt(origin, name) : await server.call('signIn', { code })
  if (known !== undefined) return { isNew: false, identity: known }
  if (await server.call('hasList', {}))
    throw new PlainError('This class has a list. Give the sign-in code from your instructor, with --code.')
  if (name === undefined) throw new PlainError('Say who you are, with --name or with --code.')
  return {
    isNew: true,
    identity: { id: makeSecret().slice(0, 16), secret: makeSecret(), name: checked('name', name, TITLE_LENGTH) },
  }
}

function checked(what: string, typed: string, most: number): string {
  const text = tidyName(typed)
  const problem = text === '' ? 'It is blank.' : problemWithName(text, most)
  if (problem !== undefined) throw new PlainError(`That ${what} will not do. ${problem}`)
  return text
}
