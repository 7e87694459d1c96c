import type { GifDecoder } from 'image-in-browser/lib/src/formats/gif-decoder.js'
import type { WebPDecoder } from 'image-in-browser/lib/src/formats/webp-decoder.js'
import type { Raster } from '../values/raster.js'

/** What the image library needs from the machine. `#image-platform` is node.ts, browser.ts or worker.ts. */
export interface Platform {
  /** A new, transparent canvas. */
  createCanvas: (width: number, height: number) => HTMLCanvasElement
  /** A new canvas with these pixels. */
  canvasOf: (raster: Raster) => HTMLCanvasElement
  /** The pixels that `draw` leaves on a transparent canvas. Any font that it asks for is ready at once. */
  capture: (width: number, height: number, draw: (context: CanvasRenderingContext2D) => void) => Raster
  /** The CSS font families that draw a bundled face. */
  fontFamily: (face: string) => string
  /** Finds a student's file, or throws an error that says why not. */
  findFile: (path: string) => Source
  findUrl: (url: string) => Source
  newGifDecoder: () => GifDecoder
  newWebpDecoder: () => WebPDecoder
  writeFile: (path: string, contents: Uint8Array | string) => void
  /** Says where fonts and a game's files are served from: two URL prefixes. */
  setAssetBase: (base: AssetBase) => void
  /** Calls `listener` whenever a font arrives, until the function that it returns is called. */
  onAssetLoaded: (listener: () => void) => () => void
}

/** Bytes that can be read at once. Sources with the same `place` and `version` hold the same bytes. */
export interface Source {
  readonly place: string
  readonly version: string
  readonly read: () => Uint8Array
  /** The same bytes without holding the page up, where `read` would have to wait for a server. */
  readonly fetch?: () => Promise<Uint8Array>
}

export interface AssetBase {
  readonly fonts?: string
  readonly files?: string
}
