// The files that `soundFile` plays. The browser decodes them.

/** The content type for each ending. */
const SOUND_TYPES: Readonly<Record<string, string>> = {
  '.mp3': 'audio/mpeg',
  '.wav': 'audio/wav',
  '.ogg': 'audio/ogg',
  '.opus': 'audio/ogg',
  '.m4a': 'audio/mp4',
  '.flac': 'audio/flac',
}

export const SOUND_ENDINGS: readonly string[] = Object.keys(SOUND_TYPES)

/** The content type of a file that is named as a sound is. */
export const soundTypeOf = (path: string): string | undefined =>
  SOUND_TYPES[/\.\w+$/.exec(path.toLowerCase())?.[0] ?? '']

export const isSoundName = (path: string): boolean => soundTypeOf(path) !== undefined
