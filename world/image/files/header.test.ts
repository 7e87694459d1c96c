import { readFileSync } from 'node:fs'
import { createCanvas } from '@napi-rs/canvas'
import { expect, test } from 'vitest'
import { orientationOf, pictureSize } from './header.js'

const PNG = readFileSync(new URL('../fixtures/files/rgb-8.png', import.meta.url))
const JPEG = readFileSync(new URL('../fixtures/files/flag.jpg', import.meta.url))

/** The flag, which is 32 by 24, with this Exif data. */
function photoWith(hex) {
  const exif = Buffer.from(`457869660000${hex}`.replaceAll(' ', ''), 'hex')
  return Buffer.concat([JPEG.subarray(0, 2), Buffer.of(0xff, 0xe1, 0, 2 + exif.length), exif, JPEG.subarray(2)])
}

test.each(['image/png', 'image/jpeg', 'image/gif', 'image/webp'])('the size of an %s is read', (type) => {
  expect(pictureSize(createCanvas(300, 50).toBuffer(type))).toEqual({ width: 300, height: 50 })
})

test.each([
  ['big-endian', '4d4d002a00000008 0001 011200030000000100060000 00000000'],
  ['little-endian', '49492a0008000000 0100 120103000100000006000000 00000000'],
  ['further on', '4d4d002a00000010 0000000000000000 0001 011200030000000100060000 00000000'],
])('a photo is measured upright when its table of tags is %s', (_, exif) => {
  expect(pictureSize(photoWith(exif))).toEqual({ width: 24, height: 32 })
})

test('a photo whose Exif data is cut short counts as upright', () => {
  expect(orientationOf(photoWith('4d4d002a00000008 0005 010f00030000000100060000'))).toBe(1)
})

test.each([
  ['nothing', Buffer.alloc(0)],
  ['an SVG picture', Buffer.from('<svg width="10" height="10"></svg>')],
  ['a PNG that ends inside its header', PNG.subarray(0, 18)],
  ['a JPEG that ends inside its header', JPEG.subarray(0, 30)],
  ['a JPEG whose header is blanked out', Buffer.concat([JPEG.subarray(0, 4), Buffer.alloc(20e6)])],
])('a file with %s has no size', (_, file) => {
  expect(pictureSize(file)).toBeUndefined()
})
