// Pausing a world and moving through its history. This file has the rules; recorder-view.tsx has the buttons.
import type { Inspector, Subject } from '../../world/browser/options.js'
import type { WorldEvent } from '../../world/step.js'
import { describeRow, emptyLog, type Entry, isHover, record } from './event-log.js'
import { Printout } from './printout.js'

export interface Playback extends Inspector {
  readonly subject: Subject
  /** The latest steps, oldest first. */
  entries(): readonly Entry[]
  /** The step that is on show. */
  current(): Entry | undefined
  /** What was printed in the step that had a fault, which is no entry. */
  lastWords(): Printout | undefined
  /** Adds lines that were printed in no step to an entry. */
  addPrinted(entry: Entry, printed: Printout, by?: string): void
  isPaused(): boolean
  isOver(): boolean
  /** How many events from the universe wait for the pause to end. */
  waiting(): number
  pause(): void
  /** Goes back to the latest step, and lets the world run. */
  resume(): void
  /** Pauses, and shows the step with this number, or the nearest that there is. */
  goTo(number: number): void
  /** While paused: one tick. */
  tick(): void
  /** While paused: the next event from the universe. */
  deliver(): void
}

/** How a playback gets what its world prints, and passes that on. */
export interface Printer {
  /** What has been printed since this was last called. */
  take(): Printout
  /** Hears of lines once it is known in which step they were printed. */
  echo(step: string, printed: Printout): void
}

const SILENT: Printer = { take: () => new Printout(), echo: () => {} }

/** The pause ends by itself when this many events from the universe wait, so that none has to be lost. */
export const MOST_WAITING = 10_000

/** Records `subject`, and calls `notify` whenever there is something new to show. */
export function makePlayback(
  subject: Subject,
  notify: () => void,
  printer = SILENT,
  now = (): number => performance.now(),
): Playback {
  let log = emptyLog()
  /** The step on show, when that is not the latest. */
  let past: Entry | undefined
  let isPaused = false
  let isOver = false
  let isRewinding = false
  let lastWords: Printout | undefined
  const held: (() => void)[] = []

  function echo(entry: Entry, printed: Printout, by = describeRow({ last: entry, count: 1 })): void {
    if (printed.count > 0) printer.echo(`step ${entry.number}, ${by}`, printed)
  }

  /** Records a step with what it printed, and gives whether it was worth an entry. */
  function add(step: Pick<Entry, 'moment' | 'event' | 'sent'>): boolean {
    const printed = printer.take()
    const isAdded = record(log, { ...step, printed, time: now() })
    if (isAdded) echo(log.points.at(-1) as Entry, printed)
    return isAdded
  }

  function lookAt(entry: Entry | undefined): void {
    past = entry === log.points.at(-1) ? undefined : entry
    subject.lookAt(past?.moment)
    notify()
  }

  /** Input acts on what is on show. A world that runs alone goes on from there; any other, from the present. */
  function act(pass: () => void): void {
    if (past !== undefined && subject.isAlone && !isOver) {
      const { number, moment } = past
      log.forget((entry) => entry.number > number)
      isRewinding = true
      subject.rewind(moment)
      isRewinding = false
    }
    lookAt(undefined)
    pass()
  }

  function resume(): void {
    isPaused = false
    lookAt(undefined)
    for (const pass of held.splice(0)) pass()
  }

  function gate(event: WorldEvent, pass: () => void): void {
    if (!isPaused || isOver) return pass()
    if (event.type === 'tick' || isHover(event)) return
    if (event.type === 'connect' || event.type === 'receive' || event.type === 'disconnect')
      return held.push(pass) < MOST_WAITING ? notify() : resume()
    const isDeliberate =
      event.type === 'key' || event.type === 'update' || (event.type === 'mouse' && event.kind === 'button-down')
    return isDeliberate ? act(pass) : pass()
  }

  return {
    subject,
    gate,
    resume,
    entries: () => log.points,
    current: () => past ?? log.points.at(-1),
    lastWords: () => lastWords,
    addPrinted(entry, printed, by) {
      entry.printed?.append(printed)
      echo(entry, printed, by)
      notify()
    },
    isPaused: () => isPaused,
    isOver: () => isOver,
    waiting: () => held.length,
    started(moment) {
      if (isRewinding) return
      log = emptyLog()
      add({ moment })
      lookAt(undefined)
    },
    changed(moment, event, sent) {
      if (add({ moment, event, sent })) notify()
    },
    ended() {
      isOver = true
      lastWords = printer.take()
      if (lastWords.count > 0) printer.echo('the step that failed', lastWords)
      held.length = 0
      notify()
    },
    pause() {
      isPaused = true
      notify()
    },
    goTo(number) {
      isPaused = true
      lookAt(log.at(number) ?? log.points[0])
    },
    tick: () => act(() => subject.handle({ type: 'tick' })),
    deliver: () => act(() => held.shift()?.()),
  }
}
