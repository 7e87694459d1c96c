// Turns what a compiler says, in esbuild's words, into one problem for each mistake.
import { homeOf, inAnotherModule, type LibraryNames } from './missing-names.js'
import { MOST_PROBLEMS, type Problem } from './problem.js'
import { type Source, withoutComments } from './source.js'
import { explainSyntax } from './syntax-errors.js'

/** Gives one of the student's files, by the name that a problem has for it. */
export type Reader = (file: string) => Source | undefined

export const explain = (problems: readonly Problem[], libraries: LibraryNames, read: Reader): readonly Problem[] =>
  withSyntaxExplained(problems, read)
    .flatMap((problem) => explainImport(problem, problems, libraries, read))
    .slice(0, MOST_PROBLEMS)

/** A bracket that has no partner is the cause of all the other syntax errors in its file. */
function withSyntaxExplained(problems: readonly Problem[], read: Reader): readonly Problem[] {
  const explained = new Set<string>()
  return problems.flatMap((problem) => {
    const file = problem.kind === 'syntax' ? problem.place?.file : undefined
    if (file === undefined) return problem
    if (explained.has(file)) return []
    const source = read(file)
    const better = source && explainSyntax(problem, source)
    if (better !== undefined) explained.add(file)
    return better ?? problem
  })
}

export function missingExport({ message }: Problem): { readonly module: string; readonly name: string } | undefined {
  const [, module, name] = /^No matching export in "(.*?)" for import "(.*?)"/.exec(message) ?? []
  return module === undefined || name === undefined ? undefined : { module, name }
}

function explainImport(problem: Problem, all: readonly Problem[], libraries: LibraryNames, read: Reader): Problem | [] {
  const missing = missingExport(problem)
  if (missing === undefined) return problem
  const { module, name } = missing
  if (name === 'default' && libraries.has(module))
    return {
      ...problem,
      message: `${module} has no default export. Its names go in braces: import { … } from '${module}'.`,
    }
  const declaration = new RegExp(`^(async )?(function|const|let|var|class) ${name.replace(/\W/g, '\\$&')}\\b`, 'm')
  if (declaration.test(withoutComments(read(module)?.text ?? '')))
    return { ...problem, message: `${module} has ${name}, but does not export it. Put "export" before it there.` }

  const home = homeOf(name, libraries)
  if (home === undefined) return problem
  const alike = all.filter((other) => {
    const theirs = missingExport(other)
    return (
      other.place?.file === problem.place?.file && theirs?.module === module && homeOf(theirs.name, libraries) === home
    )
  })
  const names = alike.flatMap((other) => missingExport(other)?.name ?? [])
  return alike[0] === problem ? { ...problem, message: inAnotherModule(names, module, home) } : []
}
