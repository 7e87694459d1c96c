import iconv from 'iconv-lite'
import { encodingOf } from '../encoding.js'

/** The text of somebody's file, however it was saved, and the name of the encoding that it was read in. */
export function decode(bytes: Uint8Array): { readonly text: string; readonly encoding: string } {
  const encoding = encodingOf(bytes)
  return { text: iconv.decode(bytes, encoding), encoding }
}
