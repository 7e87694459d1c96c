// Turns one part of a sound into Web Audio nodes.
import type { Part } from '../../sound/sound.js'
import { type Sweep, SWEEPS } from './effects.js'

/** The height of each wave at full volume. They differ so that all seem about as loud. */
const LEVELS: Readonly<Record<Sweep['wave'], number>> = {
  sine: 0.35,
  triangle: 0.35,
  square: 0.14,
  sawtooth: 0.18,
  noise: 0.5,
}
const FILE_LEVEL = 0.6
/** A wave that starts or stops in less than this many seconds is heard to click. */
const FADE = 0.005

/** Has `part` sound into `output` from the time `at`, and gives its length in seconds. `files` has its file, if it is one. */
export function schedule(part: Part, output: AudioNode, at: number, files: ReadonlyMap<string, AudioBuffer>): number {
  if ('file' in part) {
    const source = new AudioBufferSourceNode(output.context, { buffer: files.get(part.file) })
    source.connect(new GainNode(output.context, { gain: FILE_LEVEL * part.volume })).connect(output)
    source.start(at)
    return source.buffer?.duration ?? 0
  }
  if ('effect' in part) {
    const sweeps = SWEEPS[part.effect]
    for (const sweep of sweeps) play(sweep, part.volume, 0.8 * sweep.seconds, output, at)
    return Math.max(...sweeps.map(({ start, seconds }) => start + seconds))
  }
  if ('silence' in part) return part.silence
  const { wave, hertz, seconds, volume } = part
  play({ wave, from: hertz, to: hertz, start: 0, seconds }, volume, Math.min(4 * FADE, seconds / 2), output, at)
  return seconds
}

/** Plays a sweep, which dies away in its last `release` seconds. */
function play(sweep: Sweep, volume: number, release: number, output: AudioNode, at: number): void {
  if (sweep.seconds < 2 * FADE) return
  const { context } = output
  const [start, end] = [at + sweep.start, at + sweep.start + sweep.seconds]
  const level = LEVELS[sweep.wave] * volume

  const [source, pitched] = sweep.wave === 'noise' ? filteredNoise(context) : oscillator(context, sweep.wave)
  pitched.frequency.setValueAtTime(sweep.from, start).exponentialRampToValueAtTime(sweep.to, end)
  const envelope = new GainNode(context, { gain: 0 })
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(level, start + FADE)
    .setValueAtTime(level, end - release)
    .linearRampToValueAtTime(0, end)
  pitched.connect(envelope).connect(output)
  source.start(start)
  source.stop(end)
}

/** The node to start, and the node that has the pitch. */
type Generator = readonly [AudioScheduledSourceNode, OscillatorNode | BiquadFilterNode]

function oscillator(context: BaseAudioContext, type: OscillatorType): Generator {
  const node = new OscillatorNode(context, { type })
  return [node, node]
}

let noise: AudioBuffer | undefined

function filteredNoise(context: BaseAudioContext): Generator {
  if (noise === undefined) {
    const length = context.sampleRate
    noise = new AudioBuffer({ length, sampleRate: length })
    noise.copyToChannel(
      Float32Array.from({ length }, () => 2 * Math.random() - 1),
      0,
    )
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise, loop: true })
  const filter = new BiquadFilterNode(context, { type: 'lowpass' })
  source.connect(filter)
  return [source, filter]
}
