import { chardet } from 'jschardet'

/** What editors and spreadsheets save. Given more to choose from, a short file with one accent is often misread. */
const ENCODINGS = ['ascii', 'utf-8', 'utf-16le', 'utf-16be', 'windows-1252']

/** The name of the encoding that somebody's file was saved in. */
export const encodingOf = (bytes: Uint8Array): string =>
  chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: Number.MAX_SAFE_INTEGER }).encoding ?? 'utf-8'
