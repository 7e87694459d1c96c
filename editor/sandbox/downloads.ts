// What the editor fetches for its workers. Each is fetched once, so that all that has run before still runs offline.
import type { LibraryNames } from '../../compile/missing-names.js'
import { PlainError } from '../../core/text/plain-error.js'
import { EDITOR_PATH, NAMES_ADDRESS, type WorkerScript } from '../settings.js'

const fetched = new Map<string, Promise<Uint8Array<ArrayBuffer>>>()

export function download(address: string): Promise<Uint8Array<ArrayBuffer>> {
  const bytes = fetched.get(address) ?? fetchBytes(address)
  fetched.set(address, bytes)
  return bytes
}

async function fetchBytes(address: string): Promise<Uint8Array<ArrayBuffer>> {
  try {
    const response = await fetch(address)
    if (!response.ok) throw new Error(response.statusText)
    return new Uint8Array(await response.arrayBuffer())
  } catch {
    fetched.delete(address)
    throw new PlainError('This needs a part of the editor that has not arrived from the server. Try again.')
  }
}

const downloadText = async (address: string): Promise<string> => new TextDecoder().decode(await download(address))

export const downloadJson = async <T>(address: string): Promise<T> => JSON.parse(await downloadText(address)) as T

export const downloadScript = (name: WorkerScript): Promise<string> => downloadText(`${EDITOR_PATH}/workers/${name}.js`)

export const downloadNames = async (): Promise<LibraryNames> =>
  new Map(Object.entries(await downloadJson<Record<string, string[]>>(NAMES_ADDRESS)))

/** The faces that have arrived. A new worker is given them at once. */
export const fonts = new Map<string, Uint8Array<ArrayBuffer>>()

export async function downloadFont(face: string): Promise<Uint8Array<ArrayBuffer>> {
  if (!/^DejaVu[A-Za-z-]{1,30}$/.test(face)) throw new PlainError('There is no such font.')
  const bytes = await download(`/_teachpack/fonts/${face}.ttf`)
  fonts.set(face, bytes)
  return bytes
}
