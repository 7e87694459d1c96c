// What is asked of a game before any of it is compiled.
import { fromBase64 } from 'lib0/buffer'
import { PlainError } from '../../core/text/plain-error.js'
import { show } from '../../core/text/show.js'
import { MEGABYTE, tooLarge } from '../../editor/project/calls.js'
import { isPath } from '../../editor/project/document.js'
import { COVER, type Submission } from '../../editor/project/publishing.js'
import { formatOf } from '../../world/image/files/formats.js'
import { pictureSize } from '../../world/image/files/header.js'

/** Throws unless the game is fit to be stored. Gives its size in bytes. */
export function checkSubmission({ entries, files, cover = '' }: Submission, megabytes: number): number {
  const unfit = Object.keys(files).find((path) => !isPath(path))
  if (unfit !== undefined) throw new PlainError(`A game cannot have a file named ${show(unfit)}.`)
  if (entries.universe === undefined && (entries.world === undefined || entries.bot !== undefined))
    throw new PlainError('A game has a world, a universe or both, and a bot only if it has a universe.')
  if (cover !== '' && !isCover(fromBase64(cover)))
    throw new PlainError(`A game's picture is a PNG of at most ${COVER.width} by ${COVER.height} pixels.`)

  const bytes = Object.entries(files).reduce(
    (total, [path, file]) =>
      total + path.length + (typeof file === 'string' ? Buffer.byteLength(file) : file.bytes.length * 0.75),
    0,
  )
  if (bytes > megabytes * MEGABYTE) throw tooLarge(megabytes)
  return bytes + cover.length
}

function isCover(bytes: Uint8Array): boolean {
  const size = formatOf(bytes) === 'png' && bytes.length <= COVER.bytes ? pictureSize(bytes) : undefined
  return size !== undefined && size.width <= COVER.width && size.height <= COVER.height
}
