// Listens to a page: which pitches it starts, and how loud what reaches its loudspeaker is.
import type { BrowserContext, Page } from 'playwright-core'

function putEarIn(): void {
  const pitches: number[] = []
  const samples = new Float32Array(4096)
  let ear: AnalyserNode | undefined
  function watch(prototype: object, method: string, see: (self: unknown, first: unknown) => unknown): void {
    const apply = (original: () => unknown, self: unknown, args: unknown[]): unknown => {
      see(self, args[0])
      return Reflect.apply(original, self, args)
    }
    Reflect.set(prototype, method, new Proxy(Reflect.get(prototype, method) as () => unknown, { apply }))
  }
  watch(AudioNode.prototype, 'connect', (from, to) => {
    if (to instanceof AudioDestinationNode)
      (from as AudioNode).connect((ear = new AnalyserNode(to.context, { fftSize: 4096 })))
  })
  watch(AudioParam.prototype, 'exponentialRampToValueAtTime', (_, hertz) => pitches.push(hertz as number))
  function loudness(): number {
    ear?.getFloatTimeDomainData(samples)
    return Math.max(...samples)
  }
  Object.assign(globalThis, { listening: { pitches, loudness } })
}

/** Call this before the page is opened. */
export const listenTo = (target: Page | BrowserContext): Promise<unknown> => target.addInitScript(putEarIn)

/** The pitch of each note that has been started, in order. */
export const pitchesOf = (page: Page): Promise<number[]> => page.evaluate('listening.pitches')

export const untilLoud = (page: Page): Promise<unknown> => page.waitForFunction('listening.loudness() > 0.05')
export const untilSilent = (page: Page): Promise<unknown> => page.waitForFunction('listening.loudness() === 0')

/** A WAV file of a hum: 8,000 samples a second, of one byte each. */
export function wavOf(seconds: number): Buffer {
  const samples = Buffer.from(Array.from({ length: 8000 * seconds }, (_, at) => 128 + 100 * Math.sin(at / 4)))
  const header = Buffer.from('RIFF....WAVEfmt ....................data....')
  header.writeUInt32LE(36 + samples.length, 4)
  ;[16, 0x1_0001, 8000, 8000, 0x8_0001].forEach((field, at) => header.writeUInt32LE(field, 16 + 4 * at))
  header.writeUInt32LE(samples.length, 40)
  return Buffer.concat([header, samples])
}
