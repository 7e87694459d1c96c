// What a project's files may be called, and how much they may come to.
import { keyOf } from '../../core/text/paths.js'
import { PlainError } from '../../core/text/plain-error.js'
import { show } from '../../core/text/show.js'
import { isPictureName } from '../../world/image/files/formats.js'
import { isSoundName } from '../../world/sound/formats.js'
import { MEGABYTE } from '../project/calls.js'
import { isPath, isTextName } from '../project/document.js'

/** Whether a file at `path` would clash with one of the `others`, or with a folder of theirs. */
export const clashes = (path: string, others: readonly string[]): boolean =>
  others.some((other) => `${keyOf(other)}/`.startsWith(`${keyOf(path)}/`) || keyOf(path).startsWith(`${keyOf(other)}/`))

/** The path that a student means by what they typed. A name with no ending gets that of `like`. */
export function pathFrom(typed: string, others: readonly string[], like = 'code.ts'): string {
  const name = typed.normalize('NFC').trim().replaceAll('\\', '/')
  const path = /\.[^/]+$/.test(name) ? name : name + like.slice(like.lastIndexOf('.'))
  if (!isPath(name) || !isPath(path) || /(^|\/)(\.|node_modules\/)/.test(path))
    throw new PlainError(`${show(typed)} cannot be a file's name. Use letters, digits and hyphens, as in rules.ts.`)
  const isOfItsKind = [isPictureName, isSoundName].find((is) => is(like)) ?? isTextName
  if (!isOfItsKind(path)) throw new PlainError(`The name ${show(path)} should end as ${like} does.`)
  if (clashes(path, others)) throw new PlainError(`This project has a file or a folder named ${path} already.`)
  return path
}

/** `what` would bring a project to this many bytes. */
export function checkSize(what: string, bytes: number, megabytes: number): void {
  if (bytes <= megabytes * MEGABYTE) return
  const size = (Math.ceil((bytes / MEGABYTE) * 100) / 100).toString()
  throw new PlainError(`With ${what} the project would have ${size} MB, and the server allows ${megabytes} MB.`)
}
