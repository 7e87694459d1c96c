// A compiled program with all that it may read, packed for a worker.
import { type Format, formatOf, FORMATS } from '../../world/image/files/formats.js'
import { type Files, MODULES_ADDRESS } from '../settings.js'
import { download, fonts } from './downloads.js'
import { isModule } from './library-names.js'

/** What compile/link.ts makes, as plain data. */
export interface Linked {
  readonly entry: string
  readonly code: string
  readonly map: string
  readonly libraries: readonly string[]
}

export interface Parcel extends Linked {
  /** Sound files too, by their paths in the project. */
  readonly pictures: ReadonlyMap<string, Uint8Array>
  /** By their addresses. */
  readonly decoders: ReadonlyMap<string, Uint8Array>
  readonly fonts: ReadonlyMap<string, Uint8Array<ArrayBuffer>>
  /** The script with the modules of fp-ts and io-ts, if the program imports any. */
  readonly modules: Uint8Array<ArrayBuffer> | undefined
}

export const decoderAddress = (format: string): string => `/_teachpack/decoders/${format}.js`

export async function pack(linked: Linked, files: Files): Promise<Parcel> {
  const pictures = new Map([...files].filter((file): file is [string, Uint8Array] => typeof file[1] !== 'string'))
  const isMet = (format: Format): boolean =>
    /data:image\//.test(linked.code) || [...pictures.values()].some((bytes) => formatOf(bytes) === format)
  const needed = linked.code.includes('bitmap') ? FORMATS.filter(isMet) : []
  const addresses = needed.map(decoderAddress)
  const decoders = await Promise.all(addresses.map(async (address) => [address, await download(address)] as const))
  const modules = linked.libraries.some(isModule) ? await download(MODULES_ADDRESS) : undefined
  return { ...linked, pictures, decoders: new Map(decoders), fonts, modules }
}
