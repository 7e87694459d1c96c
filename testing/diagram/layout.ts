// What a sequence diagram holds, apart from how it is drawn.
import { foldTicks } from '../../core/program/fold-ticks.js'
import { isIWorld, iworldNumber } from '../../core/protocol/iworld.js'
import { printable, show } from '../../core/text/show.js'
import { type Step, UNIVERSE } from './trace.js'
import { type Detail, detailsOf, nameFor, type NumberedStep, ROOM, titleOf } from './captions.js'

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

/** Lays out the steps of a run. */
export function layOut(steps: readonly Step[], options: LayoutOptions = {}): Diagram {
  const { last = Infinity, oneSided = false, firstStep = 0 } = options
  const all = foldTicks(numbered(steps), quietClock)
  const cut = Math.max(0, all.length - last)
  const folds = all.slice(cut)
  const rowSteps = all.map((fold) => fold.last.step)
  const shown = (row: number | undefined): number | undefined =>
    row === undefined || row < cut ? undefined : row - cut
  const flights = flightsOf(rowSteps, oneSided)
    .map((flight) => ({ ...flight, sent: shown(flight.sent), arrived: shown(flight.arrived) }))
    .filter(({ sent, arrived }) => sent !== undefined || arrived !== undefined)

  const { lanes, laneOf } = lanesOf(rowSteps.slice(cut), flights, new Set(steps.map(({ who }) => who)))
  return {
    lanes,
    rows: folds.map((fold) => ({
      step: fold.last.number + firstStep,
      lane: laneOf(fold.last.step.who),
      title: titleOf(fold, oneSided),
      details: detailsOf(fold, laneOf),
    })),
    arrows: flights.map(({ label, from, to, ...rest }) => ({
      ...rest,
      from: laneOf(from),
      to: laneOf(to),
      label: label(),
    })),
    skipped: cut === 0 ? 0 : (folds[0]?.last.number ?? steps.length),
  }
}

function numbered(steps: readonly Step[]): readonly NumberedStep[] {
  const latest = new Map<string, Step>()
  return steps.map((step, number) => {
    const before = latest.get(step.who)
    latest.set(step.who, step)
    return { step, number, before }
  })
}

function quietClock({ step: { who, event, sent, dropped, notes, ended, fault } }: NumberedStep): string | undefined {
  const isQuiet = sent.length + dropped.length + notes.length === 0 && !ended && !fault
  return event.type === 'tick' && isQuiet ? who : undefined
}

type Flight = Omit<Arrow, 'label' | 'arrived'> & { readonly label: () => string; arrived: number | undefined }

/** Pairs each sending with its arrival. A connection keeps its order, so the oldest on it is the one that arrives. */
function flightsOf(steps: readonly Step[], oneSided: boolean): readonly Flight[] {
  const flights: Flight[] = []
  const up = new Map<string, Flight[]>()
  const down = new Map<string, Flight[]>()

  steps.forEach(({ who, event, sent, dropped, ended }, row) => {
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
    if (ended && who !== UNIVERSE && event.type !== 'disconnect' && steps[0]?.who === UNIVERSE)
      launch('goodbye', who, UNIVERSE, () => 'leaves')
  })
  return flights
}

/** The number in a world's name. Going by it, a live diagram's lanes keep their places as its steps scroll away. */
const arrivalOf = (who: string): number => (isIWorld(who) ? iworldNumber(who) : 0)

/** The universe stands in the middle of its worlds, which keeps arrows short. */
function lanesOf(
  steps: readonly Step[],
  flights: readonly Flight[],
  inOrder: ReadonlySet<string>,
): { readonly lanes: readonly string[]; readonly laneOf: (who: string) => string } {
  const actors = steps.map(({ who }) => who)
  const travellers = flights.flatMap(({ from, to }) => [from, to])
  const everyone = new Set([...actors, ...travellers])
  const hasUniverse = everyone.delete(UNIVERSE)
  const senders = flights.map(({ from }) => from)
  const latestFirst = new Set([...travellers, ...senders, ...actors].reverse().filter((who) => who !== UNIVERSE))
  const kept = new Set([...latestFirst].slice(0, everyone.size > MOST_WORLDS ? MOST_WORLDS - 1 : MOST_WORLDS))
  const others = `${everyone.size - kept.size} others`
  const laneOf = (who: string): string => (who === UNIVERSE || kept.has(who) ? printable(who) : others)

  const worlds = [
    ...[...new Set([...inOrder, ...[...everyone].sort((a, b) => arrivalOf(a) - arrivalOf(b))])]
      .filter((who) => kept.has(who))
      .map(laneOf),
    ...(everyone.size > kept.size ? [others] : []),
  ]
  return { lanes: hasUniverse ? worlds.toSpliced(Math.ceil(worlds.length / 2), 0, UNIVERSE) : worlds, laneOf }
}
