import { unpackBytes } from '../values/raster.js'
import type { AssetBase, Platform, Source } from './platform.js'
import { canvasOfWith, captureWith, familyOf, isCapturing, withStandIn } from './web.js'

// Each is in a module of its own, so that a script that does not use it leaves its library out.
export { newGifDecoder } from './browser-gif.js'
export { newWebpDecoder } from './browser-webp.js'

/** The page may set `teachpackAssets` before a program's script runs, so that top-level bitmaps are found. */
const page = globalThis as { teachpackAssets?: AssetBase }

export const setAssetBase: Platform['setAssetBase'] = (base) => {
  page.teachpackAssets = { ...page.teachpackAssets, ...base }
}

const within = (prefix: string, path: string): string => `${prefix.replace(/\/$/, '')}/${path}`

export const createCanvas: Platform['createCanvas'] = (width, height) =>
  Object.assign(document.createElement('canvas'), { width, height })

export const canvasOf: Platform['canvasOf'] = /* @__PURE__ */ canvasOfWith(createCanvas)
export const capture: Platform['capture'] = /* @__PURE__ */ captureWith(createCanvas)

const faces = new Map<string, 'loading' | 'settled'>()

/** Starts loading a face when it is first drawn. */
export const fontFamily: Platform['fontFamily'] = (face) => {
  const state = faces.get(face)
  if (state === undefined || (state === 'loading' && isCapturing())) void loadFace(face)
  return withStandIn(face)
}

const FONT_LOADED = 'teachpack-font-loaded'

async function loadFace(face: string): Promise<void> {
  const isUrgent = isCapturing()
  faces.set(face, isUrgent ? 'settled' : 'loading')
  const url = within(page.teachpackAssets?.fonts ?? '/_teachpack/fonts', `${face}.ttf`)
  try {
    // A face made from bytes is ready at once, which pixels that are about to be read need.
    const font = new FontFace(familyOf(face), isUrgent ? download(url).slice().buffer : `url(${JSON.stringify(url)})`)
    if (!isUrgent) await font.load()
    document.fonts.add(font)
    await font.loaded
    document.dispatchEvent(new Event(FONT_LOADED))
  } catch {
    console.warn(`teachpack: could not load the font ${url}, so a system font stands in for it.`)
  }
  faces.set(face, 'settled')
}

export const onAssetLoaded: Platform['onAssetLoaded'] = (listener) => {
  const notify = (): void => listener()
  document.addEventListener(FONT_LOADED, notify)
  return () => document.removeEventListener(FONT_LOADED, notify)
}

/** Waits for the answer, because the next line of the student's program may ask for the picture's size. */
function download(url: string): Uint8Array {
  const request = new XMLHttpRequest()
  try {
    request.open('GET', url, false)
    request.overrideMimeType('text/plain; charset=x-user-defined')
    request.send()
  } catch {
    noAnswer()
  }
  checkStatus(request.status)
  return unpackBytes(request.responseText)
}

async function downloadLater(url: string): Promise<Uint8Array> {
  const answer = await fetch(url).catch(noAnswer)
  checkStatus(answer.status)
  return new Uint8Array(await answer.arrayBuffer().catch(noAnswer))
}

function noAnswer(): never {
  throw new Error('its server did not answer, or does not share it with other sites')
}

function checkStatus(status: number): void {
  if (status === 404) throw new Error('there is no such file')
  if (status !== 200) throw new Error(`its server answered with status ${status}`)
}

export const findUrl = (url: string): Source => ({
  place: url,
  version: '',
  read: () => download(url),
  fetch: () => downloadLater(url),
})

export const findFile: Platform['findFile'] = (path) => {
  const steps = path.split(/[\\/]/).map(encodeURIComponent)
  const files = page.teachpackAssets?.files
  return findUrl(files === undefined ? steps.join('/') : within(files, steps.join('/').replace(/^(\.{0,2}\/)+/, '')))
}

/** A page cannot write a file, so it offers one to download. */
export const writeFile: Platform['writeFile'] = (path, contents) => {
  const href = URL.createObjectURL(new Blob([contents.slice()]))
  Object.assign(document.createElement('a'), { href, download: path.split(/[\\/]/).at(-1) }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}
