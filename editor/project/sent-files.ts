// Files as JSON, and back.
import { fromBase64, toBase64 } from 'lib0/buffer'
import type { Files, SentFiles } from '../settings.js'

export const filesFrom = (sent: SentFiles): Files =>
  new Map(Object.entries(sent).map(([path, file]) => [path, typeof file === 'string' ? file : fromBase64(file.bytes)]))

export const sentFrom = (files: Files): SentFiles =>
  Object.fromEntries(
    [...files].map(([path, file]) => [path, typeof file === 'string' ? file : { bytes: toBase64(file) }]),
  )
