// Plays one world's sounds in a page.
import { isSound, MOST_AT_ONCE, type Sound } from '../sound/sound.js'
import { addMuteButton } from './mute-button.js'
import { pageOutput } from './audio-output.js'
import { makeRecordings, type ReadFile } from './synth/recordings.js'
import { schedule } from './synth/schedule.js'

export interface Speaker {
  /** Starts sounds together. They may come from a student's worker, so whatever is no sound is left out. */
  play(sounds: readonly Sound[]): void
  /** Stops all that is playing. */
  hush(): void
}

/** A sound that is playing, or about to. Its `node` is what all its parts go through. */
interface Voice {
  readonly node: GainNode
  readonly since: number
}

/** In seconds: the time that the device needs to start a sound whole, and how far ahead a melody's notes are made. */
const LEAD = 0.01
const AHEAD = 1
/** A sound younger than this does not give way to another, so a flood of them costs a bounded amount of work. */
const SHORTEST_LIFE_MS = 50

/** The mute button goes in `view`. `complain` hears of a file that cannot be played. */
export function makeSpeaker(
  view: HTMLElement,
  read: ReadFile,
  complain: (text: string) => void,
  signal: AbortSignal,
): Speaker {
  const output = pageOutput()
  const { context } = output.input
  const recordings = makeRecordings(context, read, complain)
  /** Oldest first. */
  const voices = new Set<Voice>()
  addMuteButton(view, output, signal)

  function stop(voice: Voice): void {
    voices.delete(voice)
    voice.node.disconnect()
  }

  /** Waits until the device's clock says `time`, and says whether the voice is still wanted. */
  async function lasts(voice: Voice, time: number): Promise<boolean> {
    while (voices.has(voice) && context.currentTime < time)
      await new Promise((resolve) => setTimeout(resolve, 1000 * Math.min(AHEAD, time - context.currentTime + LEAD)))
    return voices.has(voice)
  }

  async function perform(voice: Voice, { parts }: Sound): Promise<void> {
    const paths = new Set(parts.flatMap((part) => ('file' in part ? part.file : [])))
    const goAheads = await Promise.all([output.isAwake(), ...[...paths].map((path) => recordings.load(path))])
    if (goAheads.includes(false) || !voices.has(voice)) return
    voice.node.connect(output.input)
    let at = 0
    for (const part of parts) {
      if (!(await lasts(voice, at - AHEAD))) return
      at = Math.max(at, context.currentTime + LEAD)
      at += schedule(part, voice.node, at, recordings.ready)
    }
    await lasts(voice, at)
  }

  function start(sound: Sound): void {
    const [oldest] = voices
    if (oldest !== undefined && voices.size >= MOST_AT_ONCE) {
      if (performance.now() - oldest.since < SHORTEST_LIFE_MS) return
      stop(oldest)
    }
    const voice = { node: new GainNode(context), since: performance.now() }
    voices.add(voice)
    void perform(voice, sound).finally(() => stop(voice))
  }

  const hush = (): void => voices.forEach(stop)
  signal.addEventListener('abort', hush)
  return {
    hush,
    play(sounds) {
      if (!signal.aborted && Array.isArray(sounds)) sounds.slice(0, MOST_AT_ONCE).filter(isSound).forEach(start)
    },
  }
}
