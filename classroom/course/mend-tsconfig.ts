// A folder's tsconfig.json holds the paths of the machine that made it, and goes stale when the folder or teachpack moves.
import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { decode } from '../../compile/node/decode.js'
import { studentCompilerOptions } from '../../compile/node/tsconfig.js'

const STRING = String.raw`"(?:[^"\\]|\\.)*"`

/** One library's entry in `paths`, if it begins with a whole path as ours do: "teachpack": ["C:/…"]. */
const ENTRY = new RegExp(String.raw`"([\w/*-]+)"\s*:\s*\[\s*(?="(?:/|\w:))(?:${STRING}[\s,]*)+\]`, 'g')

const unspaced = (json: string): string => (json.match(new RegExp(STRING, 'g')) ?? []).join()

/** Points the libraries at this copy of teachpack, and gives whether any was elsewhere. Other text stays as it is. */
export function mendTsconfig(folder: string): boolean {
  const file = join(folder, 'tsconfig.json')
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return false
  const paths = new Map(Object.entries(studentCompilerOptions()['paths'] as object))
  const entryFor = (name: string): string => `"${name}": ${JSON.stringify(paths.get(name))}`

  const { text } = decode(readFileSync(file))
  const lacking = [...paths.keys()].filter((name) => !text.includes(`"${name}"`))
  const mended = text.replace(ENTRY, (entry, name: string) => {
    const fresh = !paths.has(name) || unspaced(entry) === unspaced(entryFor(name)) ? entry : entryFor(name)
    // An earlier teachpack had fewer libraries.
    return name === 'teachpack' ? [fresh, ...lacking.map(entryFor)].join(',\n      ') : fresh
  })
  if (mended !== text) writeFileSync(file, mended)
  return mended !== text
}
