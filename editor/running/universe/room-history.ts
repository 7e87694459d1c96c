// The latest steps of the editor's room, for the panel and the diagram.
import * as E from 'fp-ts/lib/Either.js'
import { foldTicks } from '../../../core/program/fold-ticks.js'
import { History, type Point } from '../../../core/program/history.js'
import { eventLabel } from '../../../core/text/events.js'
import { showLines } from '../../../core/text/show-lines.js'
import { counted } from '../../../core/text/show.js'
import { roomDiagram, type RoomStep } from '../../../testing/diagram/journal.js'
import { diagramSvg, laneNamesSvg } from '../../../testing/diagram/svg.js'
import { diagramText } from '../../../testing/diagram/text.js'
import type { Transition } from '../../../universe/room-rules.js'
import type { Room } from '../../../universe/room/room.js'
import type { Printout } from '../../panel/printout.js'
import { around, type Recording, type Row, STATE_ROOM } from '../../panel/recording.js'
import type { Drawn } from './calls.js'

interface Entry extends Point {
  readonly state: unknown
  /** The first entry has none. */
  readonly step?: RoomStep
  readonly label: string
  readonly printed: string
}

const MOST_STEPS = 500
const DIAGRAM_ROWS = 25

export class RoomHistory {
  private readonly history = new History<Entry>({ most: MOST_STEPS, keep: 'near' })
  /** The step on show, when that is not the latest. */
  private past: Entry | undefined

  constructor(
    private readonly room: Room,
    private readonly takePrinted: () => Printout,
    private readonly notify: () => void,
  ) {
    this.history.add({ number: 0, state: room.moment().state, label: 'start', printed: this.printed() })
    room.watchers.add((step) => this.add(step))
  }

  recording(): Recording {
    const { points } = this.history
    const [latest, current] = [this.latest(), this.current()]
    const folds = foldTicks(points, ({ label, printed }) => (label === 'tick' && printed === '' ? 'room' : undefined))
    const rows = around(folds, ({ last }) => last.number >= current.number).map(({ first, last, count }): Row => {
      const text = count === 1 ? last.label : eventLabel({ type: 'tick', count })
      return { first: first.number, last: last.number, text, printed: last.printed }
    })
    const isPaused = this.room.hold.pause !== undefined
    const text = E.getOrElseW(() => undefined)(this.room.runner.text(current.state))
    return {
      first: (points[0] ?? latest).number,
      last: latest.number,
      current: current.number,
      state: [text ?? [], showLines(current.state, STATE_ROOM)].flat().join('\n\n'),
      rows,
      lastWords: '',
      hint: this.room.hasEnded ? 'The universe is over.' : isPaused ? 'Paused. Messages wait their turn.' : 'Running.',
      isPaused,
      isOver: this.room.hasEnded,
      canTick: false,
      waiting: undefined,
    }
  }

  /** The steps that led to the one on show. */
  diagram(width: number): Drawn {
    const { number } = this.current()
    const steps = this.history.points.flatMap((entry) => (entry.number <= number ? (entry.step ?? []) : []))
    const diagram = roomDiagram(steps, { last: DIAGRAM_ROWS, firstStep: number - steps.length + 1 })
    return { svg: diagramSvg(diagram, width), lanes: laneNamesSvg(diagram, width), text: diagramText(diagram) }
  }

  togglePause(): void {
    this.past = undefined
    this.setPaused(this.room.hold.pause === undefined)
  }

  goTo(number: number): void {
    this.past = this.history.at(number) ?? this.history.points[0]
    this.setPaused(true)
  }

  stepBy(count: number): void {
    this.goTo(this.current().number + count)
  }

  private setPaused(isPaused: boolean): void {
    if (!this.room.hasEnded) this.room.setPause(isPaused ? {} : undefined)
    this.notify()
  }

  private latest(): Entry {
    return this.history.points.at(-1) as Entry
  }

  private current(): Entry {
    return this.past ?? this.latest()
  }

  private printed(): string {
    return this.takePrinted().lines().join('\n')
  }

  private add({ before, event, outcome, fault }: Transition<unknown>): void {
    const { moment, mails, disconnects, notes } = outcome
    const printed = this.printed()
    const results = [
      ...(fault === undefined ? [] : [fault.blame === 'sender' ? 'refused' : 'a fault']),
      ...(mails.length === 0 ? [] : [counted(mails.length, 'mail')]),
      ...disconnects.map((world) => `drops ${world}`),
    ]
    if (event.type === 'tick' && moment.state === before.state && results.length === 0 && printed === '') return
    this.history.add({
      number: this.latest().number + 1,
      state: moment.state,
      step: { event, mails, disconnects, notes, fault: fault?.message },
      label: [eventLabel(event), ...results].join(', '),
      printed,
    })
    this.notify()
  }
}
