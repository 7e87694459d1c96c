// Turns what is typed at the prompt into a program: a file of its own, which imports the names that it mentions.
import { typescriptLanguage } from '@codemirror/lang-javascript'
import { beside } from '../../core/text/paths.js'
import type { LibraryNames } from '../../compile/missing-names.js'
import { PlainError } from '../../core/text/plain-error.js'
import { listed } from '../../core/text/show.js'
import { type Files, textsIn } from '../settings.js'

/** Something that was defined at the prompt. It lasts until the project is closed. */
export interface Definition {
  readonly names: readonly string[]
  readonly text: string
}

export interface Question {
  readonly files: Files
  readonly entry: string
  /** What is defined at the prompt once this has been answered. */
  readonly definitions: readonly Definition[]
}

/** The names in a text. The parser is the one that colours the code, and it reads past any mistake. */
function namesIn(text: string): { defined: string[]; imported: string[]; mentioned: string[] } {
  const names = { defined: [] as string[], imported: [] as string[], mentioned: [] as string[] }
  typescriptLanguage.parser.parse(text).iterate({
    enter({ name, from, to, node }) {
      const word = text.slice(from, to)
      const around: string[] = []
      for (let outer = node.parent; outer !== null && /Variable|Property/.test(name); outer = outer.parent)
        around.push(outer.name)
      const isInner = around.some((each) =>
        /Block|ParamList|Expression$|Statement$|Arrow|Class(Body)|Ambient|Namespace/.test(each),
      )
      const isShorthand = /^Property(Definition|Name)$/.test(name) && node.nextSibling?.name !== ':'
      if (name === 'VariableName' || (isShorthand && around[0] === 'Property')) names.mentioned.push(word)
      else if ((name === 'VariableDefinition' || (isShorthand && around[0] === 'PatternProperty')) && !isInner)
        names[around.includes('ImportDeclaration') ? 'imported' : 'defined'].push(word)
    },
  })
  return names
}

/** A name means what it does in the file that is showing; or else in the one other file that has it; or else in teachpack. */
export function questionFor(
  typed: string,
  earlier: readonly Definition[],
  project: Files,
  open: string,
  libraries: LibraryNames,
): Question {
  const { defined } = namesIn(typed)
  const definitions = defined.length === 0 ? earlier : withDefinition(earlier, { names: defined, text: typed })
  const value = defined.length === 0 ? typed.replace(/[\s;]+$/, '') : defined.at(-1)
  const body = `${definitions.map(({ text }) => `${text}\n;`).join('')}return (\n${value}\n)`

  const scopes = [...textsIn(project)]
    .filter(([path]) => /\.m?[jt]s$/i.test(path))
    .map(([path, text]) => ({ path, ...namesIn(text) }))
  const folder = beside(open, '')
  const top = '../'.repeat(folder.split('/').length - 1) || './'
  const files = new Map(project)
  const own = definitions.flatMap(({ names }) => names)
  const mentioned = new Set([typed, ...definitions.map(({ text }) => text)].flatMap((text) => namesIn(text).mentioned))

  const imports = [...mentioned]
    .filter((name) => !own.includes(name))
    .flatMap((name) => {
      const here = scopes.filter((scope) => scope.path === open && [...scope.defined, ...scope.imported].includes(name))
      const homes = (here.length > 0 ? here : scopes.filter((scope) => scope.defined.includes(name))).map(
        ({ path }) => path,
      )
      if (homes.length > 1)
        throw new PlainError(`${name} is defined in ${listed(homes, 'and')}. Open the file that you mean.`)
      const [home] = homes
      if (home === undefined) {
        const library = [...libraries].find(
          ([from, names]) => /^teachpack(\/(?!node|browser)|$)/.test(from) && names.includes(name),
        )
        return library === undefined ? [] : [`import { ${name} } from '${library[0]}'`]
      }
      files.set(home, `${String(files.get(home))}\n;export { ${name} as __${name} }`)
      return [`import { __${name} as ${name} } from ${JSON.stringify(top + home)}`]
    })
  const entry = `${folder}(prompt).ts`
  return { files: files.set(entry, `${imports.join('\n')}\nexport default () => {\n${body}\n}`), entry, definitions }
}

/** A new definition of a name takes the place of the old, so that those which use it follow. */
function withDefinition(earlier: readonly Definition[], added: Definition): readonly Definition[] {
  const isReplaced = ({ names }: Definition): boolean => names.some((name) => added.names.includes(name))
  const at = earlier.findIndex(isReplaced)
  return earlier.filter((each) => !isReplaced(each)).toSpliced(at === -1 ? earlier.length : at, 0, added)
}
