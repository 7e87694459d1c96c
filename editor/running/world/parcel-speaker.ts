// The speaker of a world that is in a worker. Only a world that has sound fetches this.
import { pathMeant } from '../../../compile/imports.js'
import { makeSpeaker, type Speaker } from '../../../world/browser/speaker.js'
import type { Parcel } from '../../sandbox/parcel.js'

/** It plays only the parcel's own files, so a world cannot make the page fetch anything. */
export function speakerFor(
  { entry, pictures }: Parcel,
  view: HTMLElement,
  complain: (text: string) => void,
  signal: AbortSignal,
): Speaker {
  function read(path: string): Uint8Array {
    const bytes = pictures.get(pathMeant([...pictures.keys()], entry, path) ?? '')
    if (bytes === undefined) throw new Error('there is no such file')
    return bytes
  }
  return makeSpeaker(view, read, complain, signal)
}
