import { findFile, findUrl } from '#image-platform'
import type { Image } from '../../core/kind.js'
import { messageOf, show } from '../../core/show.js'
import { check, type Expectation } from './check.js'
import { checkSize } from './limits.js'
import { bitmapPicture } from './pixels.js'
import type { Source } from './platform/platform.js'
import { decodePng, isPng } from './png.js'
import type { Raster } from './raster.js'

export const PATH: Expectation = {
  words: "a file's path",
  accepts: (path) => typeof path === 'string' && path !== '' && !path.includes('\0'),
}

const WEB_ADDRESS: Expectation = {
  words: 'an address that starts with http:, https: or data:',
  accepts: (url) => typeof url === 'string' && /^(https?|data):/i.test(url),
}

/**
 * The picture in a PNG or JPEG file. A relative path starts from the folder of the file that makes the call.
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
 * The PNG or JPEG picture at a web address. The program waits while it is fetched, which happens once.
 * @example scale(20, bitmapUrl('data:image/png;base64,DATAURL'))
 */
export function bitmapUrl(url: string): Image {
  check('bitmapUrl', arguments, WEB_ADDRESS)
  return load('bitmapUrl', url, findUrl)
}

/** What has been read from each place, so that a `bitmap` inside `toDraw` is not decoded on every frame. */
const loaded = new Map<string, { readonly version: string; readonly image: Image }>()

function load(name: string, written: string, find: (written: string) => Source): Image {
  const explained = <T>(step: () => T): T => {
    try {
      return step()
    } catch (cause) {
      throw new Error(`${name}: cannot load ${show(written)}: ${messageOf(cause)}.`, { cause })
    }
  }
  const { place, version, read } = explained(() => find(written))
  const known = loaded.get(place)
  if (known?.version === version) return known.image
  const raster = explained(() => decode(read()))
  const image = bitmapPicture(nameFor(written), raster)
  loaded.set(place, { version, image })
  return image
}

function decode(file: Uint8Array): Raster {
  if (!isPng(file)) throw new Error('it is not a PNG or JPEG file')
  return decodePng(file, (width, height) => checkSize('bitmap', width, height))
}

/** 'art/red-rocket.png' is a 'picture of red rocket'. */
function nameFor(written: string): string {
  const stem = /^data:/i.test(written) ? undefined : /([^/\\?#]+)\.\w+(?:[?#].*)?$/.exec(written)?.[1]
  return stem === undefined ? 'picture' : `picture of ${stem.replace(/[-_]+/g, ' ')}`
}
