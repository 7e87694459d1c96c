// Reads compiled code, without running it, to see what some functions may be given.
import jsTokens, { type Token } from 'js-tokens'
import type { Place } from '../../core/program/place.js'
import { SourceMap } from '../../compile/source-map.js'
import type { Linked } from '../sandbox/parcel.js'

export interface Mention {
  /** Each argument that is a plain string or null. What is worked out as the program runs is undefined. */
  readonly given: readonly (string | null | undefined)[]
  readonly place: () => Place | undefined
}

type Placed = Token & { readonly offset: number }

/** How Sucrase calls what was imported. */
const IMPORTED_CALL = ['.', 'call', '(', 'void', '0', ',']

/** Gives every mention of a name in the programs. One that is no call, as in `names.map(bitmap)`, is given nothing known. */
export function mentionsIn(programs: readonly Linked[]): (...names: readonly string[]) => readonly Mention[] {
  const read = programs.map((program) => ({ program, tokens: tokensOf(program.code) }))
  return (...names) =>
    read.flatMap(({ program, tokens }) =>
      tokens.flatMap((token, at) =>
        // A name that is exported again is written as a string.
        names.includes(token.value) || names.includes(stringIn(token) ?? '')
          ? { given: argumentsAfter(tokens, at), place: () => placeAt(program, token.offset) }
          : [],
      ),
    )
}

function tokensOf(code: string): readonly Placed[] {
  let offset = 0
  const all = Array.from(jsTokens(code), (token) => ({
    ...token,
    offset: (offset += token.value.length) - token.value.length,
  }))
  return all.filter(({ type }) => !/WhiteSpace|LineTerminator|Comment/.test(type))
}

const stringIn = ({ type, value }: Token): string | undefined =>
  /^(StringLiteral|NoSubstitutionTemplate)$/.test(type) && !value.includes('\\') ? value.slice(1, -1) : undefined

/** Only a library's function is called as a member of something. The program's own may have the same name. */
function argumentsAfter(tokens: readonly Token[], name: number): Mention['given'] {
  const opening = [IMPORTED_CALL, ['(']].find((words) =>
    words.every((word, at) => tokens[name + 1 + at]?.value === word),
  )
  if (opening === undefined || tokens[name - 1]?.value !== '.') return []
  const each: Token[][] = [[]]
  for (let at = name + 1 + opening.length, depth = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token
    if (/^[([{]$/.test(token.value) || token.type === 'TemplateHead') depth++
    if (/^[)\]}]$/.test(token.value) || token.type === 'TemplateTail') depth--
    if (depth < 0 || (depth === 0 && token.value === '...')) break
    if (depth === 0 && token.value === ',') each.push([])
    else each.at(-1)?.push(token)
  }
  return each.map(([only, ...more]) => {
    if (only === undefined || more.length > 0) return undefined
    return only.value === 'null' || only.value === 'false' ? null : stringIn(only)
  })
}

function placeAt({ code, map }: Linked, offset: number): Place | undefined {
  const lines = code.slice(0, offset).split('\n')
  return new SourceMap(code, map, (source) => source).placeAt(lines.length, (lines.at(-1)?.length ?? 0) + 1)
}
