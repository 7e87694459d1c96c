// Finds a picture that a prototype names, and refuses one that is damaged or too large.
import { readFileSync } from 'node:fs'
import * as E from 'fp-ts/lib/Either.js'
import { show } from '../../../core/text/show.js'
import type { Size } from '../../../games/tabletop/prototype.js'
import { pictureSize } from '../../../world/image/files/header.js'
import { isPng } from '../../../world/image/files/png.js'
import { findFile, type Found, MEGABYTE } from './folder.js'

/** A picture in the prototype's folder. `bytes` is the size of its file. */
export type Picture = Found & Size & { readonly bytes: number }

const MOST_BYTES = 20 * MEGABYTE
const LONGEST_SIDE = 16_000
const MOST_PIXELS = 50_000_000

export function findPicture(folder: string, written: string): E.Either<string, Picture> {
  return E.flatMap(findFile(folder, written, MOST_BYTES), (found) => {
    const bytes = readFileSync(found.path)
    const size = pictureSize(bytes)
    const isCutShort = isPng(bytes) && !bytes.includes('IEND')
    if (size === undefined || size.width * size.height === 0 || isCutShort)
      return E.left(`${show(written)} is not a whole PNG, JPEG, GIF, BMP or WebP picture.`)
    const { width, height } = size
    if (Math.max(width, height) <= LONGEST_SIDE && width * height <= MOST_PIXELS)
      return E.right({ ...found, ...size, bytes: bytes.length })
    const most = `${LONGEST_SIDE} on a side and ${MOST_PIXELS / 1e6} million in all`
    return E.left(`${show(written)} is ${width}x${height} pixels, and the most allowed is ${most}.`)
  })
}
