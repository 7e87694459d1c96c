// A world's sound files, each read and decoded once.
import { messageOf, show } from '../../../core/text/show.js'

/** Gives the bytes of the file at a path that the student wrote, or throws an error that says why not. */
export type ReadFile = (path: string) => Uint8Array | Promise<Uint8Array>

export interface Recordings {
  /** Those that are ready to play. */
  readonly ready: ReadonlyMap<string, AudioBuffer>
  /** Settles with whether a file can be played. That is false for one that an earlier sound is still waiting for. */
  load(path: string): Promise<boolean>
}

/** A file that failed is tried again after this long, since the network may be back. */
const RETRY_MS = 10_000

export function makeRecordings(
  context: BaseAudioContext,
  read: ReadFile,
  complain: (text: string) => void,
): Recordings {
  const ready = new Map<string, AudioBuffer>()
  /** On their way, or lately failed. So the sounds that fell during a slow download do not all burst out at its end. */
  const unready = new Set<string>()

  async function decode(path: string): Promise<AudioBuffer> {
    // Decoding takes the bytes away from whoever has them, so it gets a copy.
    const { buffer } = new Uint8Array(await read(path))
    return context.decodeAudioData(buffer).catch(() => {
      throw new Error('it is damaged, or is not a kind of sound that this browser can play')
    })
  }

  return {
    ready,
    async load(path) {
      if (ready.has(path) || unready.has(path)) return ready.has(path)
      unready.add(path)
      try {
        ready.set(path, await decode(path))
        unready.delete(path)
      } catch (problem) {
        complain(`soundFile: cannot play ${show(path)}: ${messageOf(problem)}.`)
        setTimeout(() => unready.delete(path), RETRY_MS)
      }
      return ready.has(path)
    },
  }
}
