// Zip files as lists of files. Nothing is written to the disk, and only what is read is unpacked.
import { isAscii } from 'node:buffer'
import { unzipSync } from 'fflate'
import { PlainError } from '../../core/text/plain-error.js'
import { decode } from '../../compile/node/decode.js'
import type { File } from './files.js'

const ARCHIVE = /(\.tar(-\d+)?)?\.(zip|zipx|rar|7z|tar|tgz|gz|bz2|xz|zst|sitx?|dmg)$/i

/** Whether a file holds others, even if it is of a kind that cannot be opened. */
export const isArchive = (name: string): boolean => ARCHIVE.test(name)

/** 'lab.tar.gz' is 'lab'. */
export const unpackedName = (name: string): string => name.replace(ARCHIVE, '')

export const MOST_ZIP_MEGABYTES = 200

/** All that is in an archive, litter too. A folder that is listed there is a file whose path ends in a slash. */
export function listArchive(zip: File, megabytes = MOST_ZIP_MEGABYTES): readonly File[] {
  if (!/\.zip$/i.test(zip.path)) throw new PlainError('only zip files can be opened')
  if (zip.size() > megabytes * 2 ** 20) throw new PlainError(`it is larger than ${megabytes} MB`)
  const bytes = bytesOf(zip)
  const files: File[] = []
  unzipSync(bytes, {
    // A Mac writes names in UTF-8 without saying so. Decoding is too slow for all the plain names in a node_modules.
    filenameDecoder: (name) => (isAscii(name) ? Buffer.from(name).toString() : decode(name).text),
    filter({ name, size, originalSize }) {
      const at = files.length
      const parts = name.split(/[/\\]+/).filter((part, place) => part !== '.' && (part !== '' || place > 0))
      // A zip file can give a size that is not true.
      files.push({ path: parts.join('/'), size: () => Math.max(originalSize, size), read: reader(zip, at) })
      return false
    },
  })
  if (files.length > 0 && hasPassword(bytes)) throw new PlainError('it has a password')
  return files
}

/** A file is found by its place, since two may have the same name. */
const reader = (zip: File, at: number) => (): Uint8Array => {
  let place = 0
  return Object.values(unzipSync(bytesOf(zip), { filter: () => place++ === at }))[0] ?? new Uint8Array()
}

/** A class's zip is read from for every file in it, so the last one from the disk is kept. All would not fit. */
let latest: { readonly zip: File; readonly bytes: Uint8Array } | undefined

function bytesOf(zip: File): Uint8Array {
  if (zip.onDisk === undefined) return zip.read()
  if (latest?.zip !== zip) latest = { zip, bytes: zip.read() }
  return latest.bytes
}

/** fflate would unpack nonsense. In the directory at a zip's end, the lowest bit of an entry's flags tells. */
function hasPassword({ buffer, byteOffset, length }: Uint8Array): boolean {
  const bytes = Buffer.from(buffer, byteOffset, length)
  const end = bytes.lastIndexOf('PK\x05\x06')
  const directory = bytes.toString('latin1', Math.max(0, end - bytes.readUInt32LE(end + 12)), end)
  return directory
    .split('PK\x01\x02')
    .slice(1)
    .some((entry) => entry.charCodeAt(4) % 2 === 1)
}
