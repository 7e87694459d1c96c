// Parses a file with Babel. Its complaints are put in esbuild's words, which compile/syntax-errors.ts can improve on.
import type * as b from '@babel/types'
import * as E from 'fp-ts/lib/Either.js'
import jsTokens from 'js-tokens'
import { parseOne } from '../../../compile/mistakes/tree.js'
import type { Problem } from '../../../compile/problem.js'
import { placeAtOffset, type Source, withoutComments } from '../../../compile/source.js'

interface Complaint {
  readonly message: string
  readonly reasonCode?: string
  readonly pos?: number
}

const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' }

export const parsed = (source: Source): E.Either<Problem, b.Program> =>
  E.tryCatch(
    () => parseOne(source),
    (error) => problemOf(error as Complaint, source),
  )

function problemOf({ message, reasonCode, pos }: Complaint, source: Source): Problem {
  if (pos === undefined) return { kind: 'limit', message: `${source.file} could not be compiled: ${message}` }
  const bare = withoutComments(source.text)
  const offset = pos + bare.slice(pos).search(/\S|$/)
  const [next] = jsTokens(bare.slice(offset))
  const found = next === undefined ? 'end of file' : JSON.stringify(next.value.slice(0, 40))
  const told = (words: string): Problem => ({ kind: 'syntax', message: words, place: placeAtOffset(source, offset) })
  const expected = (wanted: string): Problem => told(`Expected ${wanted} but found ${found}`)

  const isSecondName = reasonCode === 'DeclarationMissingInitializer' && /^ +\w/.test(bare.slice(pos))
  if (reasonCode === 'MissingSemicolon' || isSecondName) return expected('";"')
  if (reasonCode === 'VarRedeclaration')
    return { ...told(`The symbol ${found} has already been declared`), also: firstDeclaration(source, next?.value) }
  if (!/^Unexpected(Token|Keyword|ReservedWord)$/.test(reasonCode ?? '')) return told(message.replace(/ \(.*\)$/, ''))
  if (/\b(const|let|var|function)\s*$/.test(bare.slice(0, offset))) return expected('identifier')
  const wanted = /expected "(.*)"/.exec(message)?.[1]
  if (wanted === undefined) return told(`Unexpected ${found}`)
  return expected(`"${(wanted === ',' ? closerWanted(bare.slice(0, offset)) : undefined) ?? wanted}"`)
}

/** What would close the last bracket that is open at the end of some text. */
function closerWanted(text: string): string | undefined {
  const wanted: string[] = []
  for (const { value } of jsTokens(text)) {
    if (Object.hasOwn(CLOSERS, value)) wanted.push(CLOSERS[value] as string)
    else if (value === wanted.at(-1)) wanted.pop()
  }
  return wanted.at(-1)
}

function firstDeclaration(source: Source, name = ''): Problem['also'] {
  const before = String.raw`\b(const|let|var|function|class) +|\bimport\b[^'"]*\b`
  const offset = withoutComments(source.text).search(new RegExp(`(?<=${before})${name.replace(/\W/g, '\\$&')}\\b`))
  return offset === -1 ? undefined : { message: 'The first is here:', place: placeAtOffset(source, offset) }
}
