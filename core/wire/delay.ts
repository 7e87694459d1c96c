// A slow network on purpose, so that a student can feel one.
import type { Dial } from './frames.js'

/**
 * The same way to a universe, but longer by `roundTrip()` milliseconds: half on the way there and half on the way back.
 * Frames keep their order, even if the delay is lowered while some are on their way.
 */
export function delayed(dial: Dial, roundTrip: () => number): Dial {
  const oneWay = (): number => roundTrip() / 2
  return (hello, listener, attempt) => {
    const [there, back] = [new Pipe(oneWay), new Pipe(oneWay)]
    const channel = dial(
      hello,
      {
        heard: (frame, length) => back.add(() => listener.heard(frame, length)),
        closed: (why) => back.add(() => listener.closed(why)),
      },
      attempt,
    )
    return {
      write: (frame) => there.add(() => channel.write(frame)),
      // The page may be going, so a goodbye cannot wait for a timer.
      close(discard) {
        for (const { arrive } of there.empty()) if (!discard) arrive()
        back.empty()
        channel.close(discard)
      },
    }
  }
}

interface OnItsWay {
  readonly due: number
  readonly arrive: () => void
}

/** One direction. Nothing arrives before it is due, or before what was added earlier. */
class Pipe {
  private readonly waiting: OnItsWay[] = []
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(private readonly delay: () => number) {}

  add(arrive: () => void): void {
    this.waiting.push({ due: performance.now() + this.delay(), arrive })
    if (this.waiting.length === 1) this.passOn()
  }

  /** Takes out all that has yet to arrive. */
  empty(): readonly OnItsWay[] {
    clearTimeout(this.timer)
    return this.waiting.splice(0)
  }

  private passOn(): void {
    const dueIn = (): number => (this.waiting[0]?.due ?? Infinity) - performance.now()
    while (dueIn() <= 0) this.waiting.shift()?.arrive()
    clearTimeout(this.timer)
    if (this.waiting.length > 0) this.timer = setTimeout(() => this.passOn(), Math.ceil(dueIn()))
  }
}
