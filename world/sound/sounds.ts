// The functions that make sounds. Making one plays nothing: a world's toPlay has to return it.
import { check, checkCount, checkOne, type Expectation, oneOf } from '../../core/text/expectations.js'
import { listed } from '../../core/text/show.js'
import { SOUND_ENDINGS } from './formats.js'
import { hertzOf } from './notes.js'
import {
  type Effect,
  EFFECTS,
  HERTZ,
  isHertz,
  isSeconds,
  isSound,
  isSoundPath,
  isVolume,
  MOST_PARTS,
  MOST_SECONDS,
  type Part,
  type Sound,
  type Wave,
  WAVES,
} from './sound.js'

const inHertz = (pitch: unknown): unknown => (typeof pitch === 'string' ? hertzOf(pitch) : pitch)

const PITCH: Expectation = {
  words: `a note such as 'C4', 'F#5' or 'Bb3', or a number of hertz from ${HERTZ.least} to ${HERTZ.most}`,
  accepts: (pitch) => isHertz(inHertz(pitch)),
}
const SECONDS: Expectation = { words: `a number of seconds from 0 to ${MOST_SECONDS}`, accepts: isSeconds }
const VOLUME: Expectation = { words: 'a volume from 0 to 1', accepts: isVolume }
const SOUND: Expectation = {
  words: 'a sound',
  accepts: isSound,
  hint: (value) => (Array.isArray(value) && value.every(isSound) ? 'melody(...list) makes one sound of a list.' : ''),
}
const SOUND_PATH: Expectation = {
  words: `the path of a file that ends in ${listed(SOUND_ENDINGS, 'or')}`,
  accepts: (path) => isSoundPath(path) && !/^(https?|data):/i.test(path as string),
  hint: (path) => (/^https?:/i.test(String(path)) ? 'Save the file beside your program.' : ''),
}

const soundOf = (parts: readonly Part[]): Sound =>
  Object.freeze({ parts: Object.freeze(parts.map((part) => Object.freeze(part))) })

/**
 * One note. Its pitch is a name such as 'C4', or a number of hertz.
 *
 *     tone('C4', 0.25)
 *     tone(880, 0.1, 'square')
 */
export function tone(pitch: number | string, seconds: number, wave: Wave = 'triangle'): Sound {
  checkCount('tone', arguments, 2, 3)
  check('tone', [pitch, seconds, wave], PITCH, SECONDS, oneOf(WAVES))
  return soundOf([{ hertz: inHertz(pitch) as number, seconds, wave, volume: 1 }])
}

/**
 * A rest, for a melody.
 *
 *     melody(tone('G4', 0.1), silence(0.1), tone('G4', 0.1))
 */
export function silence(seconds: number): Sound {
  check('silence', arguments, SECONDS)
  return soundOf([{ silence: seconds, volume: 1 }])
}

/**
 * The sounds one after another.
 *
 *     melody(tone('C4', 0.2), tone('E4', 0.2), soundEffect('win'))
 */
export function melody(...sounds: readonly Sound[]): Sound {
  sounds.forEach((sound, at) => checkOne('melody', at + 1, SOUND, sound))
  const parts = sounds.flatMap((sound) => sound.parts)
  if (parts.length > MOST_PARTS)
    throw new RangeError(`melody: expects at most ${MOST_PARTS} notes and other parts, but was given ${parts.length}.`)
  return soundOf(parts)
}

/**
 * One of teachpack's own effects.
 *
 *     soundEffect('coin')
 */
export function soundEffect(name: Effect): Sound {
  check('soundEffect', arguments, oneOf(EFFECTS))
  return soundOf([{ effect: name, volume: 1 }])
}

/**
 * The sound in a file of yours. The path starts from the game's folder.
 *
 *     soundFile('bark.mp3')
 */
export function soundFile(path: string): Sound {
  check('soundFile', arguments, SOUND_PATH)
  return soundOf([{ file: path, volume: 1 }])
}

/**
 * The same sound, but quieter: 1 leaves it as it is, and 0 silences it.
 *
 *     withVolume(0.3, soundEffect('hit'))
 */
export function withVolume(volume: number, sound: Sound): Sound {
  check('withVolume', arguments, VOLUME, SOUND)
  return soundOf(sound.parts.map((part) => ({ ...part, volume: part.volume * volume })))
}
