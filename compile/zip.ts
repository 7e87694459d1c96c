// Reads a zip file that somebody hands in or uploads. What is wrong with it is thrown as a PlainError.
import CRC32 from 'crc-32'
import { unzipSync } from 'fflate'
import { PlainError } from '../core/text/plain-error.js'

const ARCHIVE = /(\.tar(-\d+)?)?\.(zip|zipx|rar|7z|tar|tgz|gz|bz2|xz|zst|sitx?|dmg)$/i

/** Whether a file holds others, even if it is of a kind that cannot be opened. */
export const isArchive = (name: string): boolean => ARCHIVE.test(name)

/** 'lab.tar.gz' is 'lab'. */
export const unpackedName = (name: string): string => name.replace(ARCHIVE, '')

/** What systems and tools leave in a folder. */
export const isLitter = (name: string): boolean => /^(\..*|__macosx|node_modules)$/i.test(name)

export const MOST_ZIP_MEGABYTES = 200

/** What the directory at a zip's end says of a file. A folder that is listed there has a path that ends in a slash. */
export interface Entry {
  readonly path: string
  /** It never unpacks to more. */
  readonly size: number
  readonly isSupported: boolean
  readonly hasPassword: boolean
  readonly checksum: number
  /** A file is found by its place among the others, since two may have the same name. */
  readonly place: number
}

const [STORED, DEFLATED] = [0, 8]
const [RECORD, END, END_64, BEFORE_END_64] = [0x02014b50, 0x06054b50, 0x06064b50, 0x07064b50]

/** All that is in a zip. `decodeName` reads each name that is not marked as UTF-8. */
export function listZip(zip: Uint8Array, decodeName: (name: Uint8Array) => string): readonly Entry[] {
  const entries = orElse('it is cut short, damaged or not a zip file', () => directoryOf(zip, decodeName))
  if (entries.some(({ hasPassword }) => hasPassword)) throw new PlainError('it has a password')
  return entries
}

/** fflate gives neither a file's flags nor its checksum, so each record is read here too. */
function directoryOf(zip: Uint8Array, filenameDecoder: (name: Uint8Array) => string): readonly Entry[] {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.length)
  const short = (at: number): number => view.getUint16(at, true)
  const word = (at: number): number => view.getUint32(at, true)
  const long = (at: number): number => Number(view.getBigUint64(at, true))
  const hasMark = (mark: number, at: number): boolean => at >= 0 && word(at) === mark

  let end = zip.length - 22
  while (word(end) !== END) end--
  const end64 = hasMark(BEFORE_END_64, end - 20) ? long(end - 12) : -1
  let record = hasMark(END_64, end64) ? long(end64 + 48) : word(end + 16)
  const entries: Entry[] = []
  unzipSync(zip, {
    filenameDecoder,
    filter({ name, size, originalSize, compression }) {
      // In a zip that is cut short, the end that was found may be that of a zip inside it.
      if (!hasMark(RECORD, record)) throw new Error('There is no directory.')
      const parts = name.split(/[/\\]+/).filter((part, place) => part !== '.' && (part !== '' || place > 0))
      entries.push({
        path: parts.join('/'),
        // A zip file can give a size that is not true.
        size: Math.max(originalSize, size),
        isSupported: compression === STORED || compression === DEFLATED,
        hasPassword: short(record + 8) % 2 === 1,
        checksum: view.getInt32(record + 16, true),
        place: entries.length,
      })
      // The lengths of the name, the extra fields and the comment, which follow the record's 46 bytes.
      record += 46 + short(record + 28) + short(record + 30) + short(record + 32)
      return false
    },
  })
  return entries
}

/** The bytes of one of a zip's files. `name` is the zip's. */
export function unpack(zip: Uint8Array, { path, isSupported, checksum, place }: Entry, name: string): Uint8Array {
  if (!isSupported) throw new PlainError(`${path} is compressed in a way that cannot be read: only Deflate can`)
  const damaged = `${path} is damaged in ${name}`
  let at = 0
  const [content] = orElse(damaged, () => Object.values(unzipSync(zip, { filter: () => at++ === place })))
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
