import jpeg from 'jpeg-js'
import { messageOf } from '../../../core/text/show.js'
import { packBytes, type Raster, unpackBytes } from '../values/raster.js'
import { refusal } from './formats.js'
import { isLabelled, isSideways, orientationOf, segmentsOf } from './header.js'

const JFIF_MARKER = 0xe0
const ADOBE_MARKER = 0xee
const PROGRESSIVE_MARKER = 0xc2
const RESTARTS_MARKER = 0xdd

/** The markers that may begin the segment that describes a frame. Those after the first three are for rare codings. */
const FRAME_MARKERS = [0xc0, 0xc1, 0xc2, 0xc3, 0xc5, 0xc6, 0xc7, 0xc9, 0xca, 0xcb, 0xcd, 0xce, 0xcf]

/** The pixels of a JPEG file, the way up that its camera was held. */
export function decodeJpeg(file: Uint8Array): Raster {
  const segments = segmentsOf(file)
  const frame = segments.find((segment) => FRAME_MARKERS.includes(segment[1] ?? 0)) ?? new Uint8Array()
  const [, marker = 0xc0, , , bits = 8, , , , , channels = 3] = frame
  if (marker > PROGRESSIVE_MARKER || bits === 12)
    throw refusal('it is a lossless, 12-bit or arithmetic-coded JPEG. Save it as an ordinary one')

  const adobe = segments.findLast((segment) => isLabelled(segment, ADOBE_MARKER, 'Adobe'))
  try {
    const { width, height, data } = jpeg.decode(channels === 4 && adobe === undefined ? markedCmyk(file) : file, {
      colorTransform: channels === 3 ? !isRgb(segments, frame, adobe) : undefined,
      useTArray: true,
      maxResolutionInMP: 64,
      maxMemoryUsageInMB: 1024,
    })
    return upright({ width, height, data: new Uint8ClampedArray(data) }, orientationOf(file))
  } catch (problem) {
    // jpeg-js can read past the end of a progressive scan whose last restart interval is short. So can image-in-browser.
    const hasRestarts = segments.some(([, kind, , , high, low]) => kind === RESTARTS_MARKER && (high || low))
    if (marker !== PROGRESSIVE_MARKER || !hasRestarts || /limit exceeded/.test(messageOf(problem))) throw problem
    throw refusal(
      'it is a progressive JPEG with restart markers, and only some of those can be read. Save it as an ordinary one',
    )
  }
}

/** Whether three channels are red, green and blue, and not the usual YCbCr. The signs rank as they do in libjpeg. */
function isRgb(segments: readonly Uint8Array[], frame: Uint8Array, adobe: Uint8Array | undefined): boolean {
  if (segments.some((segment) => isLabelled(segment, JFIF_MARKER, 'JFIF'))) return false
  if (adobe !== undefined) return adobe[15] === 0
  const channelNames = frame.subarray(10).filter((_, at) => at % 3 === 0)
  return packBytes(channelNames) === 'RGB'
}

/** Four channels are CMYK unless an Adobe segment says otherwise, but jpeg-js insists on one. */
function markedCmyk(file: Uint8Array): Uint8Array {
  const start = unpackBytes('\xff\xd8\xff\xee\0\x0eAdobe\0\x64\0\0\0\0\0')
  const marked = new Uint8Array(start.length + file.length - 2)
  marked.set(start)
  marked.set(file.subarray(2), start.length)
  return marked
}

function upright(stored: Raster, orientation: number): Raster {
  if (orientation < 2 || orientation > 8) return stored
  const swapsAxes = isSideways(orientation)
  const fromRight = [2, 3, 7, 8].includes(orientation)
  const fromBottom = [3, 4, 6, 7].includes(orientation)
  const [width, height] = swapsAxes ? [stored.height, stored.width] : [stored.width, stored.height]
  const source = new Uint32Array(stored.data.buffer)
  const turned = source.map((_, at) => {
    const x = swapsAxes ? Math.floor(at / width) : at % width
    const y = swapsAxes ? at % width : Math.floor(at / width)
    return source[
      (fromBottom ? stored.height - 1 - y : y) * stored.width + (fromRight ? stored.width - 1 - x : x)
    ] as number
  })
  return { width, height, data: new Uint8ClampedArray(turned.buffer) }
}
