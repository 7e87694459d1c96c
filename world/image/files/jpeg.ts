import jpeg from 'jpeg-js'
import type { Raster } from '../values/raster.js'
import { isSideways, orientationOf } from './header.js'

export const isJpeg = (file: Uint8Array): boolean => file[0] === 0xff && file[1] === 0xd8

/** The pixels of a JPEG file, the way up that its camera was held. */
export function decodeJpeg(file: Uint8Array): Raster {
  const { width, height, data } = jpeg.decode(file, {
    useTArray: true,
    maxResolutionInMP: 64,
    maxMemoryUsageInMB: 1024,
  })
  return upright({ width, height, data: new Uint8ClampedArray(data) }, orientationOf(file))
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
