// The files that `soundFile` plays. The browser decodes them.

/** The content type for each ending. */
export const SOUND_TYPES: Readonly<Record<string, string>> = {
  mp3: 'audio/mpeg',
  wav: 'audio/wav',
  ogg: 'audio/ogg',
  opus: 'audio/ogg',
  m4a: 'audio/mp4',
  flac: 'audio/flac',
}

/** The content type of a file that is named as a sound is. */
export function soundTypeOf(path: string): string | undefined {
  const ending = /\.(\w+)$/.exec(path)?.[1]?.toLowerCase() ?? ''
  return Object.hasOwn(SOUND_TYPES, ending) ? SOUND_TYPES[ending] : undefined
}

export const isSoundName = (path: string): boolean => soundTypeOf(path) !== undefined
