// Zip files as lists of files. Nothing is written to the disk, and only what is read is unpacked.
import { isAscii } from 'node:buffer'
import { posix } from 'node:path'
import { PlainError } from '../../core/text/plain-error.js'
import { decode } from '../../compile/node/decode.js'
import { listZip, MOST_ZIP_MEGABYTES, unpack } from '../../compile/zip.js'
import type { File } from './files.js'

/** All that is in an archive, litter too. A folder that is listed there is a file whose path ends in a slash. */
export function listArchive(zip: File, megabytes = MOST_ZIP_MEGABYTES): readonly File[] {
  if (!/\.zip$/i.test(zip.path)) throw new PlainError('only zip files can be opened')
  if (zip.size() > megabytes * 2 ** 20) throw new PlainError(`it is larger than ${megabytes} MB`)
  return listZip(bytesOf(zip), decodeName).map((entry) => ({
    path: entry.path,
    size: () => entry.size,
    read: () => unpack(bytesOf(zip), entry, posix.basename(zip.path)),
  }))
}

/** A Mac writes names in UTF-8 without saying so. Decoding is too slow for all the plain names in a node_modules. */
const decodeName = (name: Uint8Array): string => (isAscii(name) ? Buffer.from(name).toString() : decode(name).text)

/** A class's zip is read from for every file in it, so the last one from the disk is kept. All would not fit. */
let latest: { readonly zip: File; readonly bytes: Uint8Array } | undefined

function bytesOf(zip: File): Uint8Array {
  if (zip.onDisk === undefined) return zip.read()
  if (latest?.zip !== zip) latest = { zip, bytes: zip.read() }
  return latest.bytes
}
