// This library is over a hundred files, so Node does not load it until a picture needs it.
import { createRequire } from 'node:module'
import type * as Gif from 'image-in-browser/lib/src/formats/gif-decoder.js'
import type * as Webp from 'image-in-browser/lib/src/formats/webp-decoder.js'
import type { Platform } from './platform.js'

const load = (file: string): unknown => createRequire(import.meta.url)(`image-in-browser/lib/src/formats/${file}`)

export const newGifDecoder: Platform['newGifDecoder'] = () => new (load('gif-decoder.js') as typeof Gif).GifDecoder()

export const newWebpDecoder: Platform['newWebpDecoder'] = () =>
  new (load('webp-decoder.js') as typeof Webp).WebPDecoder()
