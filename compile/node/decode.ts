import iconv from 'iconv-lite'
import { chardet } from 'jschardet'

/** What editors and spreadsheets save. Given more to choose from, a short file with one accent is often misread. */
const ENCODINGS = ['ascii', 'utf-8', 'utf-16le', 'utf-16be', 'windows-1252']

/** The text of somebody's file, however it was saved, and the name of the encoding that it was read in. */
export function decode(bytes: Uint8Array): { readonly text: string; readonly encoding: string } {
  const detected = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: Number.MAX_SAFE_INTEGER })
  const encoding = detected.encoding ?? 'utf-8'
  return { text: iconv.decode(bytes, encoding), encoding }
}
