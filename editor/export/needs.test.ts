import { expect, test } from 'vitest'
import { link } from '../../compile/link.js'
import { answerTo, scopeOf } from '../compiling/calls.js'
import { withSucrase } from '../compiling/with-sucrase.js'
import { needsOf } from './needs.js'

const GIF = Buffer.from('GIF89a')
const JPEG = Buffer.from([0xff, 0xd8])
const FILES = new Map(
  Object.entries({ 'a.gif': GIF, 'art/b.jpg': JPEG, 'bark.wav': GIF.subarray(1), 'c.ogg': GIF.subarray(1) }),
)

function needs(code, more = {}) {
  const imports =
    "import { soundFile } from 'teachpack'; import { bitmap, bitmapUrl, text, textFont } from 'teachpack/image'\n"
  const texts = new Map(Object.entries({ 'world.ts': imports + code, ...more }))
  const job = { texts, entry: 'world.ts', home: 'project' }
  const found = needsOf([answerTo(job, link(job.entry, scopeOf(job, []), withSucrase)).right], { files: FILES })
  return { ...found, files: [...found.files.keys()] }
}

test.each([
  ["// bitmap(any) and soundFile(any)\nconst words = 'a bitmap'", [], []],
  ["bitmap('a.gif')", ['a.gif'], ['gif']],
  ['bitmap(`./art/b.jpg`)', ['art/b.jpg'], ['jpeg']],
  ["bitmap('b.jpg')", ['art/b.jpg'], ['jpeg']],
  ["import * as I from 'teachpack/image'; I.bitmapFile('a.gif')", ['a.gif'], ['gif']],
  ["import { bitmap as load } from 'teachpack/image'; load('a.gif')", ['a.gif'], ['gif']],
  ["soundFile('bark.wav')", ['bark.wav'], []],
  ['soundFile(`${name}.wav`)', ['bark.wav', 'c.ogg'], []],
  ["bitmap('a' + ending)", ['a.gif', 'art/b.jpg'], ['jpeg', 'gif']],
  ['names.map(bitmap)', ['a.gif', 'art/b.jpg'], ['jpeg', 'gif']],
])('%s needs %j', (code, files, formats) => expect(needs(code)).toMatchObject({ files, formats }))

test('a function that is exported again under another name may be given anything', () => {
  const art = "export { bitmap as load } from 'teachpack/image'"
  expect(needs("import { load } from './art'; load('a.gif')", { 'art.ts': art }).files).toContain('a.gif')
})

test.each([
  ['1', []],
  ["text('a', 9, 'red')", ['']],
  ["textFont(`${f(1, 2)}`, g([1, 2]), 'red', null, 'default', 'normal', 'bold', false)", ['', '-Bold']],
  ["textFont('a', 9, 'red', 'Courier', family, 'slant', 'light', false)", ['', 'Mono-Oblique']],
  ["textFont('a', 9, 'red', null, 'swiss', style, 'bold', false)", ['', '-Bold', '-BoldOblique']],
])('%s needs the faces %j', (code, faces) => expect(needs(code).faces).toEqual(faces.map((it) => `DejaVuSans${it}`)))

test('arguments that are spread could choose any face', () =>
  expect(needs("textFont(...some, 1, 2, null, 'swiss', 'normal', 'normal')").faces).toHaveLength(12))

test.each([
  ["\nbitmap('gone.png')", /no file 'gone.png'\.\nat world.ts:3:/],
  ["soundFile('gone.mp3')", /no file 'gone.mp3'\.\nat world.ts:2:/],
  ["bitmapUrl('http://127.0.0.1/a.png')", /makes no request.*\nat world.ts:2:/],
])('%s is refused at its line', (code, words) => expect(() => needs(code)).toThrow(words))
