// The one way out to the loudspeaker, which all the worlds on a page share, and whether it is muted.
import { recall, remember } from './storage.js'

export interface Output {
  /** Where sounds go in. */
  readonly input: AudioNode
  /** Settles soon, with whether a sound would be heard now. Until the browser allows sound, none is kept for later. */
  isAwake(): Promise<boolean>
  isMuted(): boolean
  toggleMute(): void
  /** Calls `listener` whenever it is muted or unmuted, in this tab or another. */
  onMute(listener: () => void, signal: AbortSignal): void
}

/** The key that lets a page make sound may be the very one that has a sound. That waits this long for the device. */
const WAKING_MS = 500

let shared: Output | undefined

export const pageOutput = (): Output => (shared ??= makeOutput())

/** Many sounds at once are turned down together, where they would otherwise crackle. Gives the node that they go into. */
export function limiterTo(destination: AudioNode): AudioNode {
  const limiter = new DynamicsCompressorNode(destination.context, { threshold: -9, knee: 6, ratio: 20, attack: 0.001 })
  // A compressor turns all that it gives up again, by about as much as this takes off.
  limiter.connect(new GainNode(destination.context, { gain: 0.65 })).connect(destination)
  return limiter
}

function makeOutput(): Output {
  const context = new AudioContext()
  const master = new GainNode(context)
  master.connect(context.destination)
  const changes = new EventTarget()
  let isMuted = false

  function setMuted(is: boolean): void {
    isMuted = is
    master.gain.value = is ? 0 : 1
    changes.dispatchEvent(new Event('change'))
  }
  const recallMuted = (): void => setMuted(recall('localStorage', 'muted') !== undefined)
  recallMuted()
  addEventListener('storage', recallMuted)

  // Safari wakes only while a person's own event is being handled.
  const wake = (): Promise<void> => context.resume().catch(() => {})
  const isRunning = (): boolean => context.state === 'running'
  for (const type of ['keydown', 'pointerup', 'touchend'])
    addEventListener(type, () => void (isRunning() || wake()), { capture: true })

  return {
    input: limiterTo(master),
    async isAwake() {
      if (!isRunning() && navigator.userActivation.hasBeenActive)
        await Promise.race([wake(), new Promise((resolve) => setTimeout(resolve, WAKING_MS))])
      return isRunning()
    },
    isMuted: () => isMuted,
    toggleMute() {
      setMuted(!isMuted)
      remember('localStorage', 'muted', isMuted ? 'yes' : undefined)
    },
    onMute: (listener, signal) => changes.addEventListener('change', listener, { signal }),
  }
}
