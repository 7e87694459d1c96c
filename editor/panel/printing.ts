// Finds the step that each printed line belongs to. All the worlds of a page share one console.
import type { Call } from '../../core/program/call.js'
import type { Entry } from './event-log.js'
import type { Playback, Printer } from './playback.js'
import { Printout } from './printout.js'

export class Printing {
  private readonly playbacks = new Map<number, Playback>()
  /** What the step that is being taken has printed. Its world takes that as soon as the step is over. */
  private pending = new Printout()
  /** What was printed before the newest world's first step: at the top of a file, and as its first state was made. */
  private opening = new Printout()
  private drawing: { readonly call: Call; readonly printed: Printout } | undefined
  private readonly drawn = new WeakSet<Entry>()

  constructor(private readonly toTerminal: (lines: readonly string[]) => void) {}

  /** Takes a line that was printed during `call`, or outside any. */
  hear(line: () => string, call: Call | undefined): void {
    if (call?.clause === 'toDraw' || call?.clause === 'lastPicture') return this.hearDrawing(line, call)
    if (call?.clause === 'initial' && this.playbacks.size > 0) return this.opening.add(line)
    this.pending.add(line)
    if (this.pending.count === 1) queueMicrotask(() => this.placeStrays())
  }

  /** For the playback of a world that is about to start. `name` tells it from the others in the terminal. */
  printerFor(name: string | undefined): Printer {
    let opening: Printout | undefined = (this.opening = this.takePending())
    // A world that could not start takes nothing.
    setTimeout(() => opening && this.toTerminal(opening.lines()))
    return {
      take: () => {
        const printed = opening ?? this.takePending()
        opening = undefined
        return printed
      },
      echo: (step, printed) => {
        const label = name === undefined ? step : `${name}, ${step}`
        this.toTerminal(printed.lines().map((line) => `[${label}] ${line}`))
      },
    }
  }

  watch(player: number, playback: Playback): void {
    this.playbacks.set(player, playback)
  }

  private takePending(): Printout {
    const printed = this.pending
    this.pending = new Printout()
    return printed
  }

  /** What no step has taken was printed by a timer or by the page, or at the top of a file that started no world. */
  private placeStrays(): void {
    const printed = this.takePending()
    if (printed.count === 0) return
    const [playback] = this.playbacks.values()
    const entry = playback?.entries().at(-1)
    if (entry !== undefined) return playback?.addPrinted(entry, printed, 'outside any handler')
    this.toTerminal(printed.lines())
  }

  /** A moment is drawn after its step, and again whenever it is looked back at. Only the first time is kept. */
  private hearDrawing(line: () => string, call: Call): void {
    if (this.drawing?.call !== call) {
      const { printed } = (this.drawing = { call, printed: new Printout() })
      for (const playback of this.playbacks.values()) {
        const entry = playback.current()
        if (entry === undefined || !Object.is(entry.moment.state, call.args[0]) || this.drawn.has(entry)) continue
        this.drawn.add(entry)
        queueMicrotask(() => playback.addPrinted(entry, printed, call.clause))
        break
      }
    }
    this.drawing.printed.add(line)
  }
}
