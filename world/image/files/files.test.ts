import { copyFileSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Worker } from 'node:worker_threads'
import { createCanvas, loadImage } from '@napi-rs/canvas'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { removeScratch } from '../../../compile/node/scratch.js'
import { flag } from '../fixtures/files/program.js'
import { bytesOf } from '../fixtures/racket.js'
import * as I from '../index.js'
import { decodePng } from './png.js'

const FILES = fileURLToPath(new URL('../fixtures/files', import.meta.url))
const folder = mkdtempSync(join(tmpdir(), 'teachpack (é) '))
afterAll(() => removeScratch(folder))

function written(name, bytes) {
  writeFileSync(join(folder, name), bytes)
  return join(folder, name)
}

/** The colour at each corner, clockwise from the top left. */
function corners(image) {
  const [width, pixels] = [I.imageWidth(image), I.imageToColorList(image)]
  const name = ({ red, green }) => (green > 200 ? 'white' : red > 200 ? 'red' : 'blue')
  return [0, width - 1, -1, -width].map((at) => name(pixels.at(at))).join(' ')
}

test.each(readdirSync(FILES).filter((name) => name.endsWith('.png')))('%s is read as Skia reads it', async (name) => {
  const context = createCanvas(11, 7).getContext('2d')
  context.drawImage(await loadImage(join(FILES, name)), 0, 0)
  const theirs = context.getImageData(0, 0, 11, 7).data
  const ours = bytesOf(I.imageToColorList(I.bitmap(join(FILES, name))))
  const gaps = ours.map((byte, at) => (Math.abs(byte - theirs[at]) * (at % 4 === 3 ? 255 : theirs[at | 3])) / 255)
  expect(gaps).toHaveLength(theirs.length)
  expect(Math.max(...gaps)).toBeLessThanOrEqual(2)
})

test('a relative path starts beside the calling file, and then in the working directory', () => {
  expect([I.imageWidth(flag), I.imageHeight(flag), corners(flag)]).toEqual([32, 24, 'red blue white white'])
  expect(corners(I.bitmapFile('world/image/fixtures/files/flag-progressive.jpg'))).toBe('red blue white white')
})

test.each([
  [1, 'red blue white white'],
  [2, 'blue red white white'],
  [3, 'white white red blue'],
  [4, 'white white blue red'],
  [5, 'red white white blue'],
  [6, 'white red blue white'],
  [7, 'white blue red white'],
  [8, 'blue white white red'],
])('a photo with orientation %d is turned upright', (orientation, expected) => {
  const plain = readFileSync(join(FILES, 'flag.jpg'))
  const exif = Buffer.from(
    `ffe10022457869660000 4d4d002a00000008 0001 0112000300000001000${orientation}0000 00000000`.replaceAll(' ', ''),
    'hex',
  )
  const photo = written(`photo ${orientation}.jpg`, Buffer.concat([plain.subarray(0, 2), exif, plain.subarray(2)]))
  expect(corners(I.bitmap(photo))).toBe(expected)
})

test('a file that changes is read again, and one that does not is not', () => {
  const path = join(folder, 'changing.png')
  copyFileSync(join(FILES, 'grey-1.png'), path)
  const before = I.bitmap(path)
  expect(I.bitmap(path)).toBe(before)
  copyFileSync(join(FILES, 'rgb-8.png'), path)
  expect(I.imageEquals(I.bitmap(path), before)).toBe(false)
})

test('a file is read by what it holds, whatever it is called', () => {
  const webp = join(FILES, '../formats/lossless.webp')
  expect(I.imageEquals(I.bitmap(written('saved from the web.png', readFileSync(webp))), I.bitmap(webp))).toBe(true)
})

test('a missing or broken file is named', () => {
  const png = readFileSync(join(FILES, 'rgb-8.png'))
  const vast = Buffer.from(png).fill(0x7f, 16, 24)
  expect(() => I.bitmap('rokcet.png')).toThrow(/^bitmap: cannot load 'rokcet.png': there is no such file in /)
  expect(() => I.bitmapFile(written('notes.png', 'hello'))).toThrow(
    /^bitmapFile: .*notes.png': it is not a PNG, JPEG, GIF, BMP or WebP file/,
  )
  expect(() => I.bitmap(written('short.png', png.subarray(0, 90)))).toThrow(/short.png': the file is damaged/)
  expect(() => I.bitmap(written('flipped.png', Buffer.from(png).fill(0, 60, 64)))).toThrow(
    /flipped.png': the file is damaged/,
  )
  expect(() => I.bitmap(written('short.jpg', readFileSync(join(FILES, 'flag.jpg')).subarray(0, -20)))).toThrow(
    /short.jpg': the file is damaged/,
  )
  expect(() => I.bitmap(written('vast.png', vast))).toThrow(/vast.png': at \d+ by \d+ pixels it is too large/)
})

test('bitmapUrl fetches a picture, and says when it cannot', async () => {
  // The server has a thread of its own, because this one waits for the answer.
  const server = new Worker(
    `const { parentPort, workerData } = require('node:worker_threads')
     const server = require('node:http')
       .createServer((asked, answer) => answer.writeHead(asked.url === '/flag.jpg' ? 200 : 404).end(workerData))
       .listen(0, '127.0.0.1', () => parentPort.postMessage(server.address().port))`,
    { eval: true, workerData: readFileSync(join(FILES, 'flag.jpg')) },
  )
  onTestFinished(() => server.terminate())
  const site = `http://127.0.0.1:${Number(await new Promise((resolve) => server.once('message', resolve)))}`
  expect(I.imageEquals(I.bitmapUrl(`${site}/flag.jpg`), flag)).toBe(true)
  expect(() => I.bitmapUrl(`${site}/gone.jpg`)).toThrow(/^bitmapUrl: .*gone.jpg': its server answered with status 404/)
  expect(() => I.bitmapUrl('flag.jpg')).toThrow('bitmapUrl: expects an address that starts with')
})

test('saveImage writes a PNG that reads back as the same image', async () => {
  const [image, path] = [I.beside(I.star(20, 150, 'gold'), flag), join(folder, 'saved.png')]
  I.saveImage(image, path)
  expect(I.imageToColorList(I.bitmap(path))).toEqual(I.imageToColorList(image))
  I.saveImage(image, path, 10, 99.5)
  expect(decodePng(readFileSync(path))).toMatchObject({ width: 10, height: 100 })
  expect((await loadImage(path)).height).toBe(100)
})

test('saving says what went wrong', () => {
  expect(() => I.saveImage(I.emptyImage, join(folder, 'empty.png'))).toThrow('saveImage: a PNG file cannot be 0 by 0')
  expect(() => I.saveSvgImage(flag, join(folder, 'no', 'such.svg'))).toThrow(/^saveSvgImage: cannot write .*such.svg/)
})
