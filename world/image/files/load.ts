import { findFile, findUrl } from '#image-platform'
import type { Image } from '../../../core/kind.js'
import { messageOf, show } from '../../../core/text/show.js'
import { check, type Expectation, PATH } from '../values/check.js'
import { decoderOf } from './decoders.js'
import { formatOf, isRefusal, tooLarge } from './formats.js'
import { pictureSize } from './header.js'
import { fitsCanvas } from '../drawing/limits.js'
import { bitmapPicture } from '../drawing/pixels.js'
import type { Source } from '../platform/platform.js'
import type { Raster } from '../values/raster.js'

const WEB_ADDRESS: Expectation = {
  words: 'an address that starts with http:, https: or data:',
  accepts: (url) => typeof url === 'string' && /^(https?|data):/i.test(url),
}

/**
 * The picture in a PNG, JPEG, GIF, BMP or WebP file. A relative path starts from the folder of the file that makes the call.
 * @example bitmap('rocket.png')
 */
export function bitmap(path: string): Image {
  check('bitmap', arguments, PATH)
  return load('bitmap', path, findFile)
}

/**
 * Another name for `bitmap`.
 * @example rotate(-45, bitmapFile('rocket.png'))
 */
export function bitmapFile(path: string): Image {
  check('bitmapFile', arguments, PATH)
  return load('bitmapFile', path, findFile)
}

/**
 * The picture at a web address. The program waits while it is fetched, which happens once.
 * @example scale(20, bitmapUrl('data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAMAAAABCAIAAACUgoPjAAAAEUlEQVR4nGP4z8Dw/zoDkAAAFC0D1Q17YAYAAAAASUVORK5CYII='))
 */
export function bitmapUrl(url: string): Image {
  check('bitmapUrl', arguments, WEB_ADDRESS)
  return load('bitmapUrl', url, findUrl)
}

/** What has been read from each place, so that a `bitmap` inside `toDraw` is not decoded on every frame. */
const loaded = new Map<string, { readonly version: string; readonly image: Image }>()

function load(name: string, written: string, find: (written: string) => Source): Image {
  try {
    const { place, version, read } = find(written)
    const known = loaded.get(place)
    const image = known?.version === version ? known.image : bitmapPicture(nameFor(written), decode(read()))
    loaded.set(place, { version, image })
    return image
  } catch (problem) {
    throw new Error(`${name}: cannot load ${show(written)}: ${messageOf(problem)}.`)
  }
}

function decode(file: Uint8Array): Raster {
  const format = formatOf(file)
  if (format === undefined) throw new Error('it is not a PNG, JPEG, GIF, BMP or WebP file')
  const size = pictureSize(file)
  if (size !== undefined && !fitsCanvas(size.width, size.height)) throw tooLarge(size)
  const decoder = decoderOf(format)
  try {
    return decoder(file)
  } catch (problem) {
    if (isRefusal(problem)) throw problem
    throw new Error(/limit exceeded/.test(messageOf(problem)) ? 'it is too large' : 'the file is damaged or cut short')
  }
}

/** 'art/red-rocket.png' is a 'picture of red rocket'. */
function nameFor(written: string): string {
  const stem = /^data:/i.test(written) ? undefined : /([^/\\?#]+)\.\w+(?:[?#].*)?$/.exec(written)?.[1]
  return stem === undefined ? 'picture' : `picture of ${stem.replace(/[-_]+/g, ' ')}`
}
