// Gathers what a game's author is to see, and passes a bounded part of it on a few times a second.
import type { Message } from '../../../core/protocol/message.js'
import type { RoomStep } from '../../../testing/diagram/journal.js'
import type { Transition } from '../../../universe/room-rules.js'
import { describeReport, type Report } from '../../../universe/room/reports.js'
import { KEPT, type News } from './calls.js'

const EVERY_MS = 250
const MOST = { mails: 12, characters: 400 }

export class Reporter {
  private faults = new Map<string, number>()
  private printed: string[] = []
  private steps = new Map<string, { count: number; last: RoomStep[] }>()
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(private readonly send: (news: Pick<News, 'faults' | 'printed' | 'steps'>) => void) {}

  report(report: Report): void {
    const text = describeReport({ ...report, game: undefined }).slice(0, 5000)
    if (this.faults.has(text) || this.faults.size < KEPT.faults) this.faults.set(text, (this.faults.get(text) ?? 0) + 1)
    this.soon()
  }

  print(line: string): void {
    if (this.printed.push(line) > KEPT.lines) this.printed.shift()
    this.soon()
  }

  step(code: string, { before, event, outcome, fault }: Transition<unknown>): void {
    const { moment, mails, disconnects, notes } = outcome
    if (event.type === 'tick' && moment.state === before.state && mails.length === 0 && fault === undefined) return
    const room = this.steps.get(code) ?? { count: 0, last: [] }
    room.count++
    if (room.last.push({ event, mails, disconnects, notes, fault: fault?.message }) > KEPT.steps) room.last.shift()
    this.steps.set(code, room)
    this.soon()
  }

  soon(): void {
    this.timer ??= setTimeout(() => this.flush(), EVERY_MS)
  }

  flush(): void {
    const steps = [...this.steps]
      .slice(-KEPT.rooms)
      .map(([code, { count, last }]) => ({ code, count, last: last.map(shortened) }))
    this.send({ faults: [...this.faults], printed: this.printed, steps })
    clearTimeout(this.timer)
    ;[this.faults, this.printed, this.steps, this.timer] = [new Map(), [], new Map(), undefined]
  }
}

function shortened({ event, mails = [], disconnects = [], ...rest }: RoomStep): RoomStep {
  return {
    ...rest,
    event: event.type === 'message' ? { ...event, message: excerptOf(event.message) } : event,
    mails: mails.slice(0, MOST.mails).map(({ to, message }) => ({ to, message: excerptOf(message) })),
    disconnects: disconnects.slice(0, MOST.mails),
  }
}

function excerptOf(message: Message): Message {
  const text = JSON.stringify(message)
  return text.length <= MOST.characters ? message : `${text.slice(0, MOST.characters)}…`
}
