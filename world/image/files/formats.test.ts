// The files in fixtures/formats were made with ImageMagick, cjpeg and cwebp, or byte by byte.
import { readdirSync, readFileSync } from 'node:fs'
import { createCanvas, loadImage } from '@napi-rs/canvas'
import { expect, test } from 'vitest'
import { decoderOf } from './decoders.js'
import { formatOf } from './formats.js'
import { pictureSize } from './header.js'

const FOLDER = new URL('../fixtures/formats/', import.meta.url)
const NAMES = readdirSync(FOLDER)
const read = (name) => readFileSync(new URL(name, FOLDER))
const decode = (file) => decoderOf(formatOf(file))(file)

/** The most that any pixel differs from what Skia, which Chromium draws with, makes of the file. */
async function gapFromSkia(file) {
  const picture = await loadImage(file)
  const { width, height, data } = decode(file)
  expect({ width, height }).toEqual({ width: picture.width, height: picture.height })
  const context = createCanvas(width, height).getContext('2d')
  context.drawImage(picture, 0, 0)
  const theirs = Array.from(context.getImageData(0, 0, width, height).data)
  return Math.max(...theirs.map((byte, at) => Math.abs(byte - data[at]) * (at % 4 === 3 ? 1 : theirs[at | 3] / 255)))
}

test.each(NAMES)('%s is read as Skia reads it', async (name) => {
  expect(await gapFromSkia(read(name))).toBeLessThanOrEqual(3)
  const { width, height } = decode(read(name))
  expect(pictureSize(read(name))).toEqual({ width, height })
})

test.each(NAMES.filter((name) => name !== 'animated.gif'))('%s is refused when it is cut short', (name) => {
  expect(() => decode(read(name).subarray(0, -6))).toThrow()
})

const spliced = (file, at, count, ...bytes) => Buffer.from(Array.from(file).toSpliced(at, count, ...bytes))
const adobeIn = (file) => file.indexOf('Adobe') - 4
const withoutAdobe = (file) => spliced(file, adobeIn(file), 16)
const frameIn = (file) => file.indexOf(Buffer.of(0xff, 0xc0))
const [RGB, YCBCR, YCCK] = ['rgb.jpg', 'ycbcr.jpg', 'ycck.jpg'].map(read)
const ADOBE_RGB = RGB.subarray(adobeIn(RGB), adobeIn(RGB) + 16)

test.each([
  ['RGB, by the names of its channels alone', withoutAdobe(RGB)],
  ['RGB, by its Adobe segment alone', spliced(YCBCR, 2, 18, ...ADOBE_RGB)],
  ['RGB, with padding before a marker', spliced(RGB, 2, 0, 0xff, 0xff)],
  ['YCbCr, with no segment to say so', spliced(YCBCR, 2, 18)],
  ['YCbCr, by a JFIF segment that outranks its Adobe one', spliced(YCBCR, 20, 0, ...ADOBE_RGB)],
  ['CMYK', spliced(YCCK, adobeIn(YCCK) + 15, 1, 0)],
  ['CMYK, with no Adobe segment', withoutAdobe(YCCK)],
])('a JPEG has its colours when it is %s', async (_, file) => {
  expect(await gapFromSkia(file)).toBeLessThanOrEqual(3)
})

test.each([
  ['an arithmetic-coded JPEG', spliced(YCBCR, frameIn(YCBCR) + 1, 1, 0xc9)],
  ['a 12-bit JPEG', spliced(YCBCR, frameIn(YCBCR) + 4, 1, 12)],
  ['a BMP that holds a PNG', spliced(read('24-bit.bmp'), 30, 1, 5)],
])('%s is refused with advice', (_, file) => expect(() => decode(file)).toThrow('Save it as an ordinary one'))

test('a sound progressive JPEG that the decoder cannot follow is not called damaged', async () => {
  // cjpeg -progressive -restart 2
  const file = readFileSync(new URL('../progressive-restarts.jpg', FOLDER))
  expect((await loadImage(file)).width).toBe(24)
  expect(() => decode(file)).toThrow('a progressive JPEG with restart markers')
})

test("a GIF's first frame is the picture wherever it is placed, as in Racket", () => {
  const gif = read('interlaced.gif')
  const place = gif.indexOf(Buffer.of(0x2c, 0, 0, 0, 0, 13, 0, 3, 0)) + 1
  expect(decode(spliced(gif, place, 4, 5, 0, 7, 0))).toEqual(decode(gif))
  expect(() => decode(spliced(gif, place + 4, 4, 255, 255, 255, 255))).toThrow('65535 by 65535 pixels it is too large')
})

test('text that starts as a BMP does is no picture', () => {
  expect(formatOf(Buffer.from('BMX bikes, and where to ride them'))).toBeUndefined()
})
