// Zip files as lists of files. Nothing is written to the disk, and only what is read is unpacked.
import { isAscii } from 'node:buffer'
import { posix } from 'node:path'
import CRC32 from 'crc-32'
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
  const directory = orElse('it is cut short, damaged or not a zip file', () => directoryOf(bytes))
  if (directory.some(({ hasPassword }) => hasPassword)) throw new PlainError('it has a password')
  return directory.map((listing, at) => ({
    path: listing.path,
    size: () => listing.size,
    read: () => unpack(zip, listing, at),
  }))
}

/** What the directory at a zip's end says of a file. */
interface Listing {
  readonly path: string
  readonly size: number
  readonly isSupported: boolean
  readonly hasPassword: boolean
  readonly checksum: number
}

/** fflate gives neither a file's flags nor its checksum, so each record is read here too, as fflate comes to it. */
function directoryOf(zip: Uint8Array): readonly Listing[] {
  const bytes = Buffer.from(zip.buffer, zip.byteOffset, zip.length)
  const hasMark = (mark: string, at: number): boolean => at >= 0 && bytes.toString('latin1', at, at + 4) === mark
  const end = bytes.lastIndexOf('PK\x05\x06', -22)
  const end64 = hasMark('PK\x06\x07', end - 20) ? bytes.readUIntLE(end - 12, 6) : -1
  let record = hasMark('PK\x06\x06', end64) ? bytes.readUIntLE(end64 + 48, 6) : bytes.readUInt32LE(end + 16)
  const listings: Listing[] = []
  unzipSync(zip, {
    // A Mac writes names in UTF-8 without saying so. Decoding is too slow for all the plain names in a node_modules.
    filenameDecoder: (name) => (isAscii(name) ? Buffer.from(name).toString() : decode(name).text),
    filter({ name, size, originalSize, compression }) {
      // In a zip that is cut short, the end that was found may be that of a zip inside it.
      if (!hasMark('PK\x01\x02', record)) throw new Error('There is no directory.')
      const parts = name.split(/[/\\]+/).filter((part, place) => part !== '.' && (part !== '' || place > 0))
      listings.push({
        path: parts.join('/'),
        // A zip file can give a size that is not true.
        size: Math.max(originalSize, size),
        isSupported: compression === STORED || compression === DEFLATED,
        hasPassword: bytes.readUInt16LE(record + 8) % 2 === 1,
        checksum: bytes.readInt32LE(record + 16),
      })
      // The lengths of the name, the extra fields and the comment, which follow the record's 46 bytes.
      record += [28, 30, 32].reduce((sum, field) => sum + bytes.readUInt16LE(record + field), 46)
      return false
    },
  })
  return listings
}

const [STORED, DEFLATED] = [0, 8]

/** A file is found by its place, since two may have the same name. */
function unpack(zip: File, { path, isSupported, checksum }: Listing, at: number): Uint8Array {
  if (!isSupported) throw new PlainError(`${path} is compressed in a way that cannot be read: only Deflate can`)
  const bytes = bytesOf(zip)
  const damaged = `${path} is damaged in ${posix.basename(zip.path)}`
  let place = 0
  const [content] = orElse(damaged, () => Object.values(unzipSync(bytes, { filter: () => place++ === at })))
  if (content === undefined || CRC32.buf(content) !== checksum) throw new PlainError(damaged)
  return content
}

/** Puts our words in place of fflate's. */
function orElse<T>(message: string, read: () => T): T {
  try {
    return read()
  } catch {
    throw new PlainError(message)
  }
}

/** A class's zip is read from for every file in it, so the last one from the disk is kept. All would not fit. */
let latest: { readonly zip: File; readonly bytes: Uint8Array } | undefined

function bytesOf(zip: File): Uint8Array {
  if (zip.onDisk === undefined) return zip.read()
  if (latest?.zip !== zip) latest = { zip, bytes: zip.read() }
  return latest.bytes
}
