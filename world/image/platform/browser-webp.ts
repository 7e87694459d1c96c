import { WebPDecoder } from 'image-in-browser/lib/src/formats/webp-decoder.js'
import type { Platform } from './platform.js'

export const newWebpDecoder: Platform['newWebpDecoder'] = () => new WebPDecoder()
