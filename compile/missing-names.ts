// What to say of a name that is not where the student looked for it. Hints come only from names that exist.
import { listed } from '../core/text/show.js'

/** The names that each part of teachpack exports, by what is written after `from`. */
export type LibraryNames = ReadonlyMap<string, readonly string[]>

export const homeOf = (name: string, libraries: LibraryNames): string | undefined =>
  [...libraries].find(([, names]) => names.includes(name))?.[0]

const importLine = (names: readonly string[], home: string): string => `import { ${names.join(', ')} } from '${home}'`

/** For names that were imported from `tried`, and that are in `home`. */
export const inAnotherModule = (names: readonly string[], tried: string, home: string): string =>
  `${listed(names, 'and')} ${names.length === 1 ? 'is' : 'are'} in ${home}, not in ${tried}. Write ${importLine(names, home)}.`

/** For a name that is used, and neither declared nor imported. `near` is a name that the file does have. */
export function unknownName(name: string, near: string | undefined, libraries: LibraryNames): string {
  const home = homeOf(name, libraries) ?? (/^(test|it|describe|expect)$/.test(name) ? 'vitest' : undefined)
  if (home !== undefined)
    return `${name} is in ${home}, but this file does not import it. Add ${importLine([name], home)}.`
  return `Nothing here is named ${name}.${near === undefined ? '' : ` Did you mean ${near}?`}`
}
