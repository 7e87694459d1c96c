// What a journal holds: a header, then an entry a line. See docs/formats.md.
import CRC32 from 'crc-32'
import * as t from 'io-ts'
import type { Fault } from '../../core/program/fault.js'
import { studentPlaceIn } from '../../core/program/place.js'
import { Count } from '../../core/wire/frames.js'

export const JOURNAL_VERSION = 2

/** `check` is a fingerprint of the state, and of the mail, that the step produced. A replay must produce the same. */
export const Header = t.intersection([
  t.type({
    teachpack: t.literal('journal'),
    /** Version 2 only added to version 1, so one reader takes both. */
    version: t.union([t.literal(1), t.literal(JOURNAL_VERSION)]),
    game: t.string,
    /** The room's name, if it has one, and its code. */
    room: t.union([t.string, t.null]),
    code: t.string,
    /** Milliseconds since 1970. Each entry's `at` counts from here. */
    started: Count,
    seed: t.tuple([Count, Count, Count, Count]),
    check: Count,
  }),
  /** A room that goes on from another's last state starts there, and not from the initial state. */
  t.partial({ from: t.type({ moment: t.UnknownArray, roster: t.UnknownRecord }) }),
])
export type Header = t.TypeOf<typeof Header>

/** The fault of a step that was stopped. A replay takes its word for it, and does not call the handler. */
const Stop = t.intersection([
  t.type({ clause: t.string, message: t.string }),
  t.partial({ place: t.type({ file: t.string, line: Count, column: Count }) }),
])
export type Stop = t.TypeOf<typeof Stop>

/** A journal may be passed around, so of the student's file it has only the name. */
export function stopOf({ clause, message, stack, place = studentPlaceIn(stack) }: Fault): Stop {
  return {
    clause,
    message,
    place: place && { file: place.file.replace(/^.*[/\\]/, ''), line: place.line, column: place.column },
  }
}

export const faultOfStop = (stop: Stop): Fault => ({ ...stop, blame: 'program', stack: '', stopped: true })

/** Who a world is. `token` and `secret` are SHA-256 hashes. With no token, the world cannot come back after a cut. */
const credentials = { token: t.union([t.string, t.null]), secret: t.union([t.string, t.null]) }
const step = { at: t.number, check: Count }
const mayStop = t.partial({ stopped: Stop })

/** A step that ended its game's process. When it comes again it is not taken. `number` is a message's, from 1. */
const Overrun = t.intersection([
  t.type({
    type: t.literal('overrun'),
    step: t.keyof({ message: null, tick: null, new: null, disconnect: null }),
    stopped: Stop,
  }),
  t.partial({ world: t.string, number: Count }),
])
export type Overrun = t.TypeOf<typeof Overrun>

export const Entry = t.union([
  // Steps: what the universe's handlers saw. `got` is how much mail the sender had received.
  t.intersection([
    t.type({ type: t.literal('message'), world: t.string, got: Count, message: t.unknown, ...step }),
    mayStop,
  ]),
  t.intersection([t.type({ type: t.literal('tick'), ...step }), mayStop]),
  t.intersection([
    t.type({ type: t.literal('new'), world: t.string, ...credentials, ...step }),
    mayStop,
    t.partial({ differences: t.boolean }),
  ]),
  t.intersection([t.type({ type: t.literal('disconnect'), world: t.string, ...step }), mayStop]),
  /** A step too: a message did not fit the protocol. What it said is not kept. */
  t.type({ type: t.literal('refused'), world: t.string, got: Count, ...step }),
  /** Ticks that changed no state and sent nothing, but drew random numbers or counted toward the tickLimit. */
  t.type({ type: t.literal('idle'), count: Count }),
  /** How much mail each member had not confirmed, in the order in which they joined. */
  t.type({ type: t.literal('behind'), counts: t.array(Count) }),
  /** A world confirmed its mail. It is read, and no longer written. */
  t.type({ type: t.literal('got'), world: t.string, got: Count }),
  /** A message was refused by a limit. It still has its number. */
  t.type({ type: t.literal('skip'), world: t.string }),
  /** A world that is out of the room has had its last mail, or never will. */
  t.type({ type: t.literal('gone'), world: t.string }),
  /** The instructor paused, resumed or closed the room. With a reason, it was the server that paused it. */
  t.intersection([
    t.type({ type: t.keyof({ pause: null, resume: null, close: null }), at: t.number }),
    t.partial({ reason: t.string }),
  ]),
  Overrun,
])
export type Entry = t.TypeOf<typeof Entry>

/**
 * A line of the journal, and the checksum to carry to the next. Each line's checksum covers all the lines before it too,
 * so a changed, missing or moved line is noticed.
 */
export function sealLine(record: object, previous: number): readonly [string, number] {
  const open = JSON.stringify(record).slice(0, -1)
  const sum = crc32(open, previous)
  return [`${open}${SUM_KEY}${sum}}\n`, sum]
}

const crc32 = (text: string, previous: number): number => CRC32.str(text, previous) >>> 0

const SUM_KEY = ',"sum":'

/** The checksum of a line, if it is the right one to follow `previous`. */
export function sumOfLine(line: string, previous: number): number | undefined {
  const at = line.lastIndexOf(SUM_KEY)
  const sum = crc32(line.slice(0, at), previous)
  return at !== -1 && line.slice(at + SUM_KEY.length).trimEnd() === `${sum}}` ? sum : undefined
}
