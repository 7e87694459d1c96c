// A sprite that a scene shows many times is drawn once, onto a canvas of its own, and then copied: a stamp.
import { createCanvas, onAssetLoaded } from '#image-platform'
import { type Box, type Matrix, NOISE } from '../values/geometry.js'
import { MITER_LIMIT } from '../values/paint.js'
import type { Picture } from '../values/picture.js'
import { withPinhole } from '../combining/pinholes.js'
import type { Placed } from './walk.js'

/** A canvas, and where its top left corner goes, in the screen's pixels. */
export interface Stamp {
  readonly canvas: HTMLCanvasElement
  readonly x: number
  readonly y: number
}

/** Draws a part on a context, through a matrix from final coordinates to that context's pixels. */
type Draw = (context: CanvasRenderingContext2D, part: Placed, through: Matrix) => void

const WORTHWHILE_USES = 6
const LONGEST_SIDE = 400

/** The stamps of each sprite at one pixel ratio, by alignment and crispness. Here x and y count from the sprite's own pixel. */
let kept: { readonly ratio: number; readonly stamps: WeakMap<Picture, Map<number, Stamp>> } | undefined

/** Text in a stamp may have been drawn before its font arrived. */
const forgetStamps = (): void => (kept = undefined)
let isListening = false

/** For one frame: gives the stamp to paste in place of a part, or undefined when the part should just be drawn. */
export function stampFinder(ratio: number, draw: Draw): (part: Placed) => Stamp | undefined {
  const uses = new Map<Picture, number[]>()
  return (part) => {
    const { picture, matrix } = part
    const isMovedOnly = matrix.a === 1 && matrix.b === 0 && matrix.c === 0 && matrix.d === 1
    const side = (Math.max(picture.width, picture.height) + 2 * picture.spill) * ratio
    const isPlainPolygon = picture.shape.type === 'figure' && picture.shape.path.points.length <= 4
    if (!isMovedOnly || side > LONGEST_SIDE || isPlainPolygon) return undefined

    if (!isListening) onAssetLoaded(forgetStamps)
    isListening = true
    if (kept?.ratio !== ratio) kept = { ratio, stamps: new WeakMap() }

    const [x, y] = [matrix.e * ratio + NOISE, matrix.f * ratio + NOISE]
    const key = (part.isCrisp ? 16 : 0) + 4 * alignment(x, picture.width * ratio) + alignment(y, picture.height * ratio)
    let stamp = kept.stamps.get(picture)?.get(key)
    if (stamp === undefined) {
      const counts = uses.get(picture) ?? []
      counts[key] = (counts[key] ?? 0) + 1
      uses.set(picture, counts)
      if (counts[key] < WORTHWHILE_USES) return undefined
      stamp = makeStamp(part, Math.floor(x), Math.floor(y), ratio, draw)
      kept.stamps.set(picture, (kept.stamps.get(picture) ?? new Map<number, Stamp>()).set(key, stamp))
    }
    return { canvas: stamp.canvas, x: stamp.x + Math.floor(x), y: stamp.y + Math.floor(y) }
  }
}

/**
 * How a sprite lies on the screen's pixels along one axis, from 0 to 3. Sprites that lie alike have both edges
 * snapped alike, so tiles still meet without a seam.
 */
function alignment(start: number, length: number): number {
  const isLate = Math.round(start) - Math.floor(start)
  return 2 * isLate + ((Math.round(start + length) - Math.round(start)) % 2)
}

function makeStamp({ picture, matrix, isCrisp }: Placed, x: number, y: number, ratio: number, draw: Draw): Stamp {
  const margin = Math.ceil((picture.spill + MITER_LIMIT) * ratio)
  const [left, top] = [x - margin, y - margin]
  const [width, height] = [
    Math.ceil(picture.width * ratio) + 2 * margin,
    Math.ceil(picture.height * ratio) + 2 * margin,
  ]
  const roomy = createCanvas(width, height)
  const context = roomy.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D
  const box = { left: left / ratio, top: top / ratio, right: (left + width) / ratio, bottom: (top + height) / ratio }
  const part = { picture: withPinhole(picture, null), matrix, clip: { box, tilted: [] }, isCrisp }
  draw(context, part, { a: ratio, b: 0, c: 0, d: ratio, e: -left, f: -top })

  // Pasting takes time for every pixel, clear ones too, so only those with ink are kept.
  const ink = inkBox(context.getImageData(0, 0, width, height))
  const canvas = createCanvas(Math.max(1, ink.right - ink.left), Math.max(1, ink.bottom - ink.top))
  canvas.getContext('2d')?.drawImage(roomy, -ink.left, -ink.top)
  return { canvas, x: ink.left - margin, y: ink.top - margin }
}

function inkBox({ width, height, data }: ImageData): Box {
  const box = { left: width, top: height, right: 0, bottom: 0 }
  for (let at = 0; at < width * height; at++) {
    if (data[4 * at + 3] === 0) continue
    box.left = Math.min(box.left, at % width)
    box.right = Math.max(box.right, (at % width) + 1)
    box.top = Math.min(box.top, Math.floor(at / width))
    box.bottom = Math.floor(at / width) + 1
  }
  return box
}
