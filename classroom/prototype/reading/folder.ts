// A prototype's folder: the only place that its file may name things in, however their paths were typed.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { isAbsolute, join, posix, relative, sep } from 'node:path'
import * as E from 'fp-ts/lib/Either.js'
import { keyOf } from '../../../core/text/paths.js'
import { decode } from '../../../compile/node/decode.js'
import { show } from '../../../core/text/show.js'
import { nearestName } from '../../../core/text/spelling.js'

/** A file in the folder. `name` is its path from there, with forward slashes, spelled as on disk. */
export type Found = { readonly name: string; readonly path: string }

export const MEGABYTE = 1024 * 1024

/** The file that `written` means, with backslashes or in another letter case; or why there is none. */
export function findFile(folder: string, written: string, mostBytes: number): E.Either<string, Found> {
  const wanted = posix.normalize(written.replaceAll('\\', '/'))
  const outside = E.left(
    `${show(written)} is outside the prototype's folder. Put it inside, and give its path from there.`,
  )
  if (/^(\/|\.\.(\/|$)|[a-z]+:)/i.test(wanted)) return outside

  const steps: string[] = []
  for (const step of wanted.split('/')) {
    const here = join(folder, ...steps)
    const names = statSync(here).isDirectory() ? readdirSync(here) : []
    const alike = names.includes(step) ? [step] : names.filter((name) => keyOf(name) === keyOf(step))
    if (alike.length > 1) return E.left(`${show(written)} could be ${alike.map((name) => show(name)).join(' or ')}.`)
    if (alike[0] === undefined || !existsSync(join(here, alike[0]))) {
      const near = alike[0] === undefined ? nearestName(step, names) : undefined
      return E.left(`there is no file ${show(written)}.${near ? ` There is ${show([...steps, near].join('/'))}.` : ''}`)
    }
    steps.push(alike[0])
    // A link can lead out of the folder as well as '..' can.
    const route = relative(realpathSync(folder), realpathSync(join(folder, ...steps)))
    if (route.split(sep)[0] === '..' || isAbsolute(route)) return outside
  }
  const path = join(folder, ...steps)
  const problem = problemWithFile(path, written, mostBytes)
  return problem === undefined ? E.right({ name: steps.join('/'), path }) : E.left(problem)
}

/** Why the thing at `path`, which exists, is not to be read. */
export function problemWithFile(path: string, name: string, mostBytes: number): string | undefined {
  const stats = statSync(path)
  if (!stats.isFile()) return `${show(name)} is not a file.`
  if (stats.size <= mostBytes) return undefined
  const megabytes = Math.ceil((stats.size / MEGABYTE) * 10) / 10
  return `${show(name)} is ${megabytes} MB, and the most allowed is ${mostBytes / MEGABYTE} MB.`
}

/** A text file however it was saved, with '\n' between lines. `note` hears if its encoding had to be guessed. */
export function readText(path: string, note: (text: string) => void): string {
  const { text, encoding } = decode(readFileSync(path))
  if (encoding === 'Windows-1252') note('it is not UTF-8, so it was read as Windows-1252.')
  return text.replace(/\r+\n?/g, (ends) => '\n'.repeat(linesIn(ends)))
}

const linesIn = (ends: string): number => (ends.endsWith('\n') ? 1 : ends.length)
