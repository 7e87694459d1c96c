// People's own text as the names of files.
import { tidyName } from './names.js'
import { keyOf } from './paths.js'

/** A name that every system takes, that leads to no other folder, and that no tool passes over as hidden. */
export function fileNameOf(text: string): string {
  const name = Array.from(tidyName(text).replace(/[\\/:*?"<>|]/g, '-'))
    .slice(0, 50)
    .join('')
    .replace(/^[.~\s-]+|[.\s]+$/g, '')
  return /^(con|prn|aux|nul|com\d|lpt\d|node_modules|__macosx|)(\.|$)/i.test(name) ? `x${name}` : name
}

/** The same names, with a number after each that an earlier one has in any letter case. */
export function distinctNames(names: readonly string[]): readonly string[] {
  const taken = new Set<string>()
  return names.map((name) => {
    let free = name
    for (let number = 2; taken.has(keyOf(free)); number++) free = `${name} ${number}`
    taken.add(keyOf(free))
    return free
  })
}
