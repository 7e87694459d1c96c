import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { decode } from './decode.js'

/** Files with a single character that is not ASCII, which give a detector the least to go on. */
const filesWith = (character) => [
  `name\n${character}\n`,
  `name,text\nLa carta,El ni${character}o de la casa que es de los amigos\n`,
  `/** The picture of the card that is on the table at the start of the game. */\nconst card = 'A${character}'\n`,
]

const WESTERN = Array.from('éñüßÉ—“’€£°½\u00a0')
const ANY = [...WESTERN, ...Array.from('♠♥😀🂡中жλ')]

test.each([
  ['utf-8', false, ANY],
  ['utf-8', true, ANY],
  ['utf-16le', false, ANY],
  ['utf-16le', true, ANY],
  ['utf-16be', false, ANY],
  ['utf-16be', true, ANY],
  ['windows-1252', false, WESTERN],
])('short files are read in %s (with a byte order mark: %s)', (encoding, addBOM, characters) => {
  const texts = characters.flatMap(filesWith)
  expect(texts.map((text) => decode(iconv.encode(text, encoding, { addBOM })).text)).toEqual(texts)
})

test.each(['utf-8', 'windows-1252'])('the only accent of a long file in %s may be at its end', (encoding) => {
  const bytes = iconv.encode(`${'Gold,3\n'.repeat(100_000)}Café,2\n`, encoding)
  expect(decode(bytes).text.slice(-7)).toBe('Café,2\n')
})

test.each([
  ['', 'utf-8'],
  ['name\nCafe\n', 'ascii'],
  ['name\nCafé\n', 'Windows-1252'],
])('%j in Latin-1 is read as %s', (text, encoding) => {
  expect(decode(Buffer.from(text, 'latin1'))).toEqual({ text, encoding })
})
