// A file that is not text: a picture to look at, or a sound to listen to.
import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useEffect, useMemo } from 'preact/hooks'
import { soundTypeOf } from '../../world/sound/formats.js'

export function Preview({ path, bytes }: { readonly path: string; readonly bytes: Uint8Array }): VNode {
  const sound = soundTypeOf(path)
  const address = useMemo(() => URL.createObjectURL(new Blob([bytes.slice()], { type: sound ?? 'image/png' })), [bytes])
  useEffect(() => () => URL.revokeObjectURL(address), [address])
  const unplayable = useSignal('')
  const name = path.replace(/.*\//, '')
  if (sound === undefined)
    return (
      <figure class="code picture-file">
        <img src={address} alt={path} />
        <figcaption>
          Use it with <code>bitmap('{name}')</code>, from teachpack/image.
        </figcaption>
      </figure>
    )
  return (
    <figure class="code picture-file">
      <audio controls src={address} aria-label={path} onError={() => (unplayable.value = address)} />
      {unplayable.value === address ? (
        <p role="alert">{name} is damaged, or is not a kind of sound that this browser can play.</p>
      ) : (
        <figcaption>
          Return <code>soundFile('{name}')</code> from toPlay. Import soundFile from teachpack.
        </figcaption>
      )}
    </figure>
  )
}
