import { expect, test } from 'vitest'
import { isSound } from './sound.js'
import { melody, silence, soundEffect, soundFile, tone, withVolume } from './sounds.js'

test.each([
  ['A4', 440],
  ['C4', 261.63],
  ['F#5', 739.99],
  ['Bb3', 233.08],
  ['Cb4', 246.94],
  ['C1', 32.7],
  ['B8', 7902.13],
])('%s is %d hertz', (note, hertz) => expect(tone(note, 1)).toEqual(tone(hertz, 1, 'triangle')))

test('sounds that are heard alike are equal, however they were put together', () => {
  const [a, b, c] = [tone('C4', 0.1), silence(0.2), soundFile('bark.MP3')]
  expect(melody(melody(a, b), c)).toEqual(melody(a, melody(b, c), melody()))
  expect(withVolume(0.5, withVolume(0.5, melody(a, c)))).toEqual(melody(withVolume(0.25, a), withVolume(0.25, c)))
  expect(melody(a, c)).not.toEqual(melody(c, a))
  expect(['coin', 'hit'].map(soundEffect)).toEqual([soundEffect('coin'), soundEffect('hit')])
})

test('a sound is still one after a journey as JSON', () => {
  const sound = melody(tone(440, 1), silence(1), soundEffect('win'), soundFile('a/b.ogg'))
  expect(isSound(JSON.parse(JSON.stringify(sound)))).toBe(true)
})

test.each([
  [null],
  [{ parts: Array(3) }],
  [{ parts: [{ effect: 'constructor', volume: 1 }] }],
  [{ parts: [{ effect: 'coin', volume: 50 }] }],
  [{ parts: [{ file: '../secrets.json', volume: 1 }] }],
  [{ parts: [{ hertz: 440, seconds: Infinity, wave: 'sine', volume: 1 }] }],
  [{ parts: Array(1001).fill({ silence: 1, volume: 1 }) }],
])('value %# is no sound', (value) => expect(isSound(value)).toBe(false))

test.each([
  [() => tone('H4', 1), /^tone: expects a note such as 'C4'.* first argument, but was given 'H4'\.$/],
  [() => tone(5, 1), 'hertz from 20 to 20000 as its first argument, but was given 5.'],
  [() => tone('C4', 500), 'tone: expects a number of seconds from 0 to 60 as its second argument, but was given 500.'],
  [() => tone('C4'), 'tone: expects 2 or 3 arguments, but was given 1.'],
  [() => tone('C4', 1, 'sqare'), "The nearest name is 'square'."],
  [() => silence(-1), 'silence: expects a number of seconds'],
  [() => soundEffect('coins'), /^soundEffect: expects 'coin', .* The nearest name is 'coin'\.$/],
  [() => soundFile('bark'), /ends in \.mp3, .* but was given 'bark'\.$/],
  [() => soundFile('https://example.com/a.mp3'), 'Save the file beside your program.'],
  [() => melody(silence(1), 'C4'), "melody: expects a sound as its second argument, but was given 'C4'."],
  [() => melody([silence(1)]), 'melody(...list) makes one sound of a list.'],
  [() => melody(...Array(1001).fill(silence(1))), 'at most 1000 notes and other parts, but was given 1001.'],
  [() => withVolume(50, silence(1)), 'withVolume: expects a volume from 0 to 1 as its first argument'],
])('wrong call %# is refused', (call, words) => expect(call).toThrow(words))
