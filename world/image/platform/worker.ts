// In the editor's sandbox and in an exported file there is no network and no disk. Whatever may be read is handed over.
import { unpackBytes } from '../values/raster.js'
import type { Platform, Source } from './platform.js'
import { supplies } from './supplies.js'
import { canvasOfWith, captureWith, isCapturing, standInFor, withStandIn } from './web.js'

export { newGifDecoder } from './browser-gif.js'
export { newWebpDecoder } from './browser-webp.js'

export const setAssetBase: Platform['setAssetBase'] = () => {}

export const createCanvas: Platform['createCanvas'] = (width, height) =>
  new OffscreenCanvas(width, height) as unknown as HTMLCanvasElement

export const canvasOf: Platform['canvasOf'] = canvasOfWith(createCanvas)
export const capture: Platform['capture'] = captureWith(createCanvas)

/** A worker in Chromium remembers for good that it lacked a family, so none is named before it is there. */
export const fontFamily: Platform['fontFamily'] = (face) =>
  supplies().wantFont(face, isCapturing()) ? withStandIn(face) : standInFor(face)

export const onAssetLoaded: Platform['onAssetLoaded'] = (listener) => supplies().onFont(listener)

function source(place: string, bytes: Uint8Array | undefined, lack: string): Source {
  if (bytes === undefined) throw new Error(lack)
  return { place, version: '', read: () => bytes }
}

export const findFile: Platform['findFile'] = (path) => source(path, supplies().file(path), 'there is no such file')

export function findUrl(url: string): Source {
  const [, base64] = /^data:[^,]*;base64,(.*)/is.exec(url) ?? []
  if (base64 !== undefined) return { place: url, version: '', read: () => unpackBytes(atob(base64)) }
  return source(url, supplies().address(url), `${supplies().holder} has no network. Add the picture to your files`)
}

export const writeFile: Platform['writeFile'] = () => {
  throw new Error(`${supplies().holder} cannot write files`)
}
