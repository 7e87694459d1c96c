// Gives the image library the pictures and fonts of a parcel.
import { supply } from '../../world/image/platform/supplies.js'
import { familyOf } from '../../world/image/platform/web.js'
import { pathMeant } from '../../compile/imports.js'
import type { AnyEditor } from '../sandbox/calls.js'
import type { Parcel } from '../sandbox/parcel.js'

const missedFaces = new Set<string>()

export function supplyFrom({ entry, pictures, decoders, fonts }: Parcel, editor: AnyEditor): void {
  const faces = new Map<string, 'wanted' | 'here'>()
  const listeners = new Set<() => void>()

  function add(face: string, bytes: Uint8Array<ArrayBuffer>): void {
    const font = new FontFace(familyOf(face), bytes)
    ;(globalThis as unknown as Document).fonts.add(font)
    faces.set(face, 'here')
    void font.loaded.then(() => listeners.forEach((listener) => listener()))
  }

  async function fetchFace(face: string): Promise<void> {
    faces.set(face, 'wanted')
    add(face, await editor.font(face))
  }

  for (const [face, bytes] of fonts) add(face, bytes)
  supply({
    holder: 'a program in the editor',
    file: (path) => pictures.get(pathMeant([...pictures.keys()], entry, path) ?? ''),
    address: (url) => decoders.get(url),
    wantFont(face, isUrgent) {
      if (isUrgent && faces.get(face) !== 'here' && !missedFaces.has(face)) {
        missedFaces.add(face)
        void editor.missedFace(face)
      }
      // With no server, the system's font goes on standing in.
      if (!faces.has(face)) fetchFace(face).catch(() => {})
      return faces.get(face) === 'here'
    },
    onFont(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
  })
}
