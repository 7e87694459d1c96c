// Apart from files.ts, so that what only lists a course does not have to load a decoder.
import { decode } from '../../compile/node/decode.js'
import { type File, readSource } from './files.js'

/** A file's text, whether it is UTF-8, UTF-16 or Windows-1252. Lines end in \n. */
export function textOf(file: File): string {
  return decode(readSource(file)).text.replace(/\r\n?/g, '\n').normalize('NFC')
}

/** The same, or nothing for a file that cannot be read. */
export function textIfAny(file: File): string {
  try {
    return textOf(file)
  } catch {
    return ''
  }
}
