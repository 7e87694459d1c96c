// What a sequence diagram says, apart from how it is drawn.
import { iworldName } from '../../core/iworld.js'
import { isPlainObject } from '../../core/message.js'
import { listed, printable, show } from '../../core/show.js'
import type { UniverseEvent } from '../../universe/step.js'
import { type Sent, type Step, UNIVERSE } from '../trace.js'

/** Something that travels between two lanes. It is sent and arrives in the rows with these indexes. */
export interface Arrow {
  readonly kind: 'join' | 'message' | 'goodbye'
  readonly from: string
  readonly to: string
  readonly label: string
  /** Undefined when it was sent before the first row shown. */
  readonly sent: number | undefined
  /** Undefined when it had not arrived by the end. */
  readonly arrived: number | undefined
}

/** One thing that came of an event. A 'send' or a 'drop' has the lanes that it went `to`. */
export interface Detail {
  readonly kind: 'state' | 'send' | 'drop' | 'note' | 'fault'
  readonly text: string
  readonly to?: readonly string[]
}

/** One event. `step` is its number in the trace. */
export interface Row {
  readonly step: number
  readonly lane: string
  readonly title: string
  readonly details: readonly Detail[]
}

/** Lanes from left to right, rows from top to bottom, and how many earlier steps are left out. No text has control characters. */
export interface Diagram {
  readonly lanes: readonly string[]
  readonly rows: readonly Row[]
  readonly arrows: readonly Arrow[]
  readonly skipped: number
}

export interface LayoutOptions {
  /** Show only this many rows, the last ones. */
  readonly last?: number
  /** Only the universe's steps are known, so whatever travels is drawn as arriving at once. */
  readonly oneSided?: boolean
  /** The number of the first step. */
  readonly firstStep?: number
}

/** Beyond this many worlds, those that were quiet longest share one lane. */
const MOST_WORLDS = 8
const ROOM = 160

/** A step that is worth a row: its number, the state before it, and how many ticks it stands for. */
interface Beat {
  readonly step: Step
  readonly number: number
  readonly before: Step | undefined
  readonly count: number
}

/** Lays out the steps of a run. */
export function layOut(steps: readonly Step[], options: LayoutOptions = {}): Diagram {
  const { last = Infinity, oneSided = false, firstStep = 0 } = options
  const all = beatsOf(steps)
  const cut = Math.max(0, all.length - last)
  const beats = all.slice(cut)
  const shown = (row: number | undefined): number | undefined =>
    row === undefined || row < cut ? undefined : row - cut
  const flights = flightsOf(all, oneSided)
    .map((flight) => ({ ...flight, sent: shown(flight.sent), arrived: shown(flight.arrived) }))
    .filter(({ sent, arrived }) => sent !== undefined || arrived !== undefined)

  const { lanes, laneOf } = lanesOf(beats, flights)
  return {
    lanes,
    rows: beats.map((beat) => ({
      step: beat.number + firstStep,
      lane: laneOf(beat.step.who),
      title: titleOf(beat, oneSided),
      details: detailsOf(beat, laneOf),
    })),
    arrows: flights.map(({ label, from, to, ...rest }) => ({
      ...rest,
      from: laneOf(from),
      to: laneOf(to),
      label: label(),
    })),
    skipped: cut === 0 ? 0 : (beats[0]?.number ?? steps.length),
  }
}

/** Ticks that send nothing are folded, each lane's into its last, for as long as nothing else happens. */
function beatsOf(steps: readonly Step[]): readonly Beat[] {
  const beats: Beat[] = []
  const latest = new Map<string, Step>()
  const ticking = new Map<string, Beat>()
  const flush = (): void => {
    beats.push(...ticking.values())
    ticking.clear()
  }
  steps.forEach((step, number) => {
    const beat = { step, number, before: latest.get(step.who), count: 1 }
    latest.set(step.who, step)
    const isDull = step.sent.length + step.dropped.length + step.notes.length === 0 && !step.ended && !step.fault
    if (step.event.type === 'tick' && isDull) {
      const run = ticking.get(step.who)
      ticking.delete(step.who)
      ticking.set(step.who, run === undefined ? beat : { ...beat, before: run.before, count: run.count + 1 })
    } else {
      flush()
      beats.push(beat)
    }
  })
  flush()
  return beats
}

type Flight = Omit<Arrow, 'label' | 'arrived'> & { readonly label: () => string; arrived: number | undefined }

/** Pairs each sending with its arrival. A connection keeps its order, so the oldest on it is the one that arrives. */
function flightsOf(beats: readonly Beat[], oneSided: boolean): readonly Flight[] {
  const flights: Flight[] = []
  const up = new Map<string, Flight[]>()
  const down = new Map<string, Flight[]>()

  beats.forEach(({ step: { who, event, sent, dropped, ended } }, row) => {
    const launch = (kind: Arrow['kind'], from: string, to: string, label: () => string): void => {
      const flight = { kind, from, to, label, sent: row, arrived: oneSided || kind === 'join' ? row : undefined }
      flights.push(flight)
      const [wires, world] = to === UNIVERSE ? [up, from] : [down, to]
      if (flight.arrived === undefined)
        wires
          .set(world, wires.get(world) ?? [])
          .get(world)
          ?.push(flight)
    }
    const land = (wire: Flight[] | undefined): void => {
      const flight = wire?.shift()
      if (flight !== undefined) flight.arrived = row
    }

    if ('world' in event) {
      const from = nameFor(event.world, oneSided)
      if (event.type === 'new') launch('join', from, who, () => 'joins')
      else if (!oneSided) land(up.get(from))
      else if (event.type === 'message') launch('message', from, who, () => show(event.message, ROOM))
      else launch('goodbye', from, who, () => 'leaves')
    } else if (event.type === 'receive' || event.type === 'disconnect') land(down.get(who))
    else if (event.type === 'start') for (const wires of [up, down]) wires.delete(who)

    for (const { to, message } of sent) launch('message', who, to, () => show(message, ROOM))
    for (const world of dropped) launch('goodbye', who, world, () => 'dropped')
    if (ended && who !== UNIVERSE && event.type !== 'disconnect' && beats[0]?.step.who === UNIVERSE)
      launch('goodbye', who, UNIVERSE, () => 'leaves')
  })
  return flights
}

/** In a live room two worlds can share a name, so there each keeps its number. */
const nameFor = (world: Extract<UniverseEvent, { world: unknown }>['world'], oneSided: boolean): string =>
  oneSided ? world : iworldName(world)

/** The universe stands in the middle of its worlds, which keeps arrows short. */
function lanesOf(
  beats: readonly Beat[],
  flights: readonly Flight[],
): { readonly lanes: readonly string[]; readonly laneOf: (who: string) => string } {
  const actors = beats.map(({ step }) => step.who)
  const travellers = flights.flatMap(({ from, to }) => [from, to])
  const everyone = new Set([...actors, ...travellers])
  const hasUniverse = everyone.delete(UNIVERSE)
  const senders = flights.map(({ from }) => from)
  const latestFirst = new Set([...travellers, ...senders, ...actors].reverse().filter((who) => who !== UNIVERSE))
  const kept = new Set([...latestFirst].slice(0, everyone.size > MOST_WORLDS ? MOST_WORLDS - 1 : MOST_WORLDS))
  const others = `${everyone.size - kept.size} others`
  const laneOf = (who: string): string => (who === UNIVERSE || kept.has(who) ? printable(who) : others)

  const worlds = [
    ...[...everyone].filter((who) => kept.has(who)).map(laneOf),
    ...(everyone.size > kept.size ? [others] : []),
  ]
  return { lanes: hasUniverse ? worlds.toSpliced(Math.ceil(worlds.length / 2), 0, UNIVERSE) : worlds, laneOf }
}

function titleOf({ step: { who, event }, count }: Beat, oneSided: boolean): string {
  const name = printable(who)
  if ('world' in event) {
    const from = printable(nameFor(event.world, oneSided))
    if (event.type === 'message') return `${name} receives from ${from}: ${show(event.message, ROOM)}`
    return event.type === 'new' ? `${from} joins` : `${name} hears that ${from} has left`
  }
  switch (event.type) {
    case 'start':
      return `${name} starts`
    case 'tick':
      return count === 1 ? `${name} ticks` : `${name} ticks ${count} times`
    case 'key':
      return `${name} presses ${show(event.key)}`
    case 'release':
      return `${name} releases ${show(event.key)}`
    case 'mouse':
      return `${name} has ${event.kind} at ${event.x}, ${event.y}`
    case 'resize':
      return `${name} is resized to ${event.width} by ${event.height}`
    case 'connect':
      return `${name} is connected as ${printable(event.me)}`
    case 'receive':
      return `${name} receives ${show(event.message, ROOM)}`
    case 'disconnect':
      return `${name} is disconnected`
    case 'send':
      return `${name} sends a raw message`
    case 'update':
      return `${name} is updated by its page`
    case 'leave':
      return `${name} leaves`
  }
}

function detailsOf({ step, before }: Beat, laneOf: (who: string) => string): readonly Detail[] {
  const { who, event, sent, dropped, ended, notes, fault } = step
  const lines = (kind: Detail['kind'], text: string): Detail[] =>
    text.split('\n').map((line) => ({ kind, text: printable(line) }))
  const lanes = (names: readonly string[]): readonly string[] => [...new Set(names.map(laneOf))]
  const change = fault === undefined ? describeChange(before, step) : undefined
  const isNews = ended && !before?.ended && !fault && event.type !== 'leave'
  const ending = who === UNIVERSE ? 'the room ends' : event.type === 'disconnect' ? undefined : 'stops'

  return [
    ...(change === undefined ? [] : [{ kind: 'state', text: change } as const]),
    ...broadcasts(sent).map(({ to, text }): Detail => {
      return { kind: 'send', to: lanes(to), text: who === UNIVERSE ? `sends ${some(to)}: ${text}` : `sends ${text}` }
    }),
    ...(dropped.length === 0 ? [] : [{ kind: 'drop', to: lanes(dropped), text: `drops ${some(dropped)}` } as const]),
    ...(isNews && ending !== undefined ? lines('note', ending) : []),
    ...notes.flatMap((note) => lines('note', note)),
    ...(fault === undefined ? [] : lines('fault', `FAULT ${fault.split('\n')[0]}`)),
  ]
}

/** The same message to several worlds in a row is told once. */
function broadcasts(sent: readonly Sent[]): readonly { readonly to: readonly string[]; readonly text: string }[] {
  const groups: { to: string[]; json: string; text: string }[] = []
  for (const { to, message } of sent) {
    const json = JSON.stringify(message)
    const group = groups.at(-1)
    if (group?.json === json && !group.to.includes(to)) group.to.push(to)
    else groups.push({ to: [to], json, text: show(message, ROOM) })
  }
  return groups
}

function some(names: readonly string[]): string {
  return printable(listed(names.length > 4 ? [...names.slice(0, 3), `${names.length - 3} more`] : names, 'and'))
}

/** The new state, if it looks new. Of a large object, only the fields that changed. */
function describeChange(before: Step | undefined, { state, text }: Step): string | undefined {
  if (text !== undefined) return text === before?.text ? undefined : `state: ${printable(text.slice(0, ROOM))}`
  const old = before?.state
  const looksSame = (a: unknown, b: unknown): boolean => a === b || show(a, 10 * ROOM) === show(b, 10 * ROOM)
  if (looksSame(old, state)) return undefined
  const whole = show(state, ROOM)
  const hasSameFields = isPlainObject(state) && isPlainObject(old) && looksSame(Object.keys(old), Object.keys(state))
  if (whole.length <= 50 || !hasSameFields) return `state: ${whole}`
  const changed = Object.entries(state).filter(([field, value]) => !looksSame(old[field], value))
  return `state: { …, ${show(Object.fromEntries(changed), ROOM).slice(2)}`
}
