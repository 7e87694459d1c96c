import { writeFile } from '#image-platform'
import { useState } from 'preact/hooks'
import { messageOf } from '../../core/text/show.js'
import type { Recorder } from './recording.js'

interface Saving {
  /** From 0 to 1, while a GIF is being made. */
  readonly progress?: number
  /** Why the last one was not saved. */
  readonly problem?: string
}

/** The way to download a world's history as a GIF, and how that is going. */
export function useSaveGif({ gif }: Recorder, name: string): Saving & { readonly save: () => Promise<void> } {
  const [saving, setSaving] = useState<Saving>({})
  async function save(): Promise<void> {
    if (gif === undefined) return
    setSaving({ progress: 0 })
    try {
      writeFile(name, await gif((progress) => setSaving({ progress })))
      setSaving({})
    } catch (error) {
      setSaving({ problem: `The GIF was not saved: ${messageOf(error)}` })
    }
  }
  return { ...saving, save }
}
