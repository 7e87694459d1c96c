import { GifDecoder } from 'image-in-browser/lib/src/formats/gif-decoder.js'
import type { Platform } from './platform.js'

export const newGifDecoder: Platform['newGifDecoder'] = () => new GifDecoder()
