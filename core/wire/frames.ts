// What a world's runtime and the server say to each other. Each frame is one socket.io event. See docs/formats.md.
import * as t from 'io-ts'
import type { Batch } from './link.js'

export const WIRE_VERSION = 1

/** socket.io's mark for a packet that is an event. The rest of such a packet is exactly one of our frames. */
export const EVENT_PACKET = '2'

export const Count = t.refinement(t.number, (n) => Number.isSafeInteger(n) && n >= 0, 'a whole number, 0 or more')

/** Opens every connection, as socket.io's `auth`. */
export const Hello = t.intersection([
  t.type({
    version: t.number,
    name: t.string,
    /** A secret that the world makes up. Whoever shows it again is the same world, going on where it was. */
    token: t.string,
    /** How many messages the world has received; null if it has never been welcomed. */
    received: t.union([Count, t.null]),
  }),
  t.partial({
    game: t.string,
    room: t.string,
    /** A secret that a browser keeps for good. With the same name, it joins a room anew as the same IWorld. */
    secret: t.string,
    password: t.string,
    /** Whether the world understands 'status' frames. Without this it is sent none. */
    status: t.boolean,
    /** Whether the world understands 'differences' frames. The first hello decides it for the whole link. */
    differences: t.boolean,
    /** Whether a person is looking at the world. Then it is sent 'door' frames, and after the first it may ping. */
    page: t.boolean,
    /** Whether to pass over a room that waits for this world, when the hello names none. */
    elsewhere: t.boolean,
    /** The code of the room that this browser was last in, which may be asleep and waiting for it. */
    lastRoom: t.string,
  }),
])
export type Hello = t.TypeOf<typeof Hello>

/** Messages from number `first` on, and how many the sender has received. With no messages it only confirms. */
const MailFrame = t.tuple([t.literal('mail'), Count, Count, t.UnknownArray])

export const WorldFrame = t.union([
  MailFrame,
  /** The world is done, having sent this many messages. It is also the answer to 'bye'. */
  t.tuple([t.literal('leave'), Count]),
  /** The tab is being closed or reloaded. */
  t.tuple([t.literal('closing')]),
  /** Asks for a 'pong', to learn that the channel still works. */
  t.tuple([t.literal('ping')]),
  /** Something went wrong in the world: for the instructor's eyes. */
  t.tuple([t.literal('trouble'), t.keyof({ fault: null, refused: null }), t.string]),
])
export type WorldFrame = t.TypeOf<typeof WorldFrame>

export const Welcome = t.type({
  me: t.string,
  game: t.string,
  /** The room's name, if it has one, and its code. */
  room: t.union([t.string, t.null]),
  code: t.string,
  received: Count,
  messageBytes: Count,
  graceSeconds: t.number,
})
export type Welcome = t.TypeOf<typeof Welcome>

/** Why a link ends. */
export const ByeCause = t.keyof({
  /** The universe let the world go, or the world left. */
  dropped: null,
  /** The instructor started the room afresh. */
  restarted: null,
  /** The world was never let in. */
  refused: null,
  /** The same, for want of the class password. */
  password: null,
  /** The link cannot go on: the world was away too long, or the server has forgotten it. */
  lost: null,
})
export type ByeCause = t.TypeOf<typeof ByeCause>

/** Whether a room has a place for one more; or that its game is over; or that it had no place for this world. */
export const DoorState = t.keyof({ open: null, shut: null, over: null, refused: null })
export type DoorState = t.TypeOf<typeof DoorState>

export const ServerFrame = t.union([
  MailFrame,
  /** Mail, of which each item is `{ whole }`, or else a difference from what the last difference made. */
  t.tuple([t.literal('differences'), Count, Count, t.UnknownArray]),
  t.tuple([t.literal('welcome'), Welcome]),
  /** Asks the world to confirm what it has received. */
  t.tuple([t.literal('confirm')]),
  /** The server has taken this many messages and no more. Send the rest again after so many milliseconds. */
  t.tuple([t.literal('wait'), Count, Count, t.string]),
  /** Why the game is slow or stands still; or null, once it no longer is. It may come before the welcome. */
  t.tuple([t.literal('status'), t.union([t.string, t.null])]),
  t.tuple([t.literal('door'), DoorState]),
  t.tuple([t.literal('pong')]),
  /** A message will never reach a handler, and why. */
  t.tuple([t.literal('refused'), t.string]),
  t.tuple([t.literal('bye'), ByeCause, t.string]),
])
export type ServerFrame = t.TypeOf<typeof ServerFrame>

/** Why a world does not send a message. It tells the server so too, as a trouble. */
export const tooLargeToSend = (bytes: number, most: number): string =>
  `A message of ${bytes} bytes was not sent: this server takes at most ${most}.`

export const isTooLargeToSend = (trouble: string): boolean => /^A message of \d+ bytes was not sent/.test(trouble)

export const frameText = (frame: WorldFrame | ServerFrame): string => JSON.stringify(frame)

/** A mail frame, put together from JSON that already exists: a message for 300 worlds is written out once. */
export const mailText = ({ first, json, hasDifferences }: Batch, received: number): string =>
  `["${hasDifferences ? 'differences' : 'mail'}",${first},${received},[${json}]]`

/** A mail frame that only confirms. */
export const confirmationText = (received: number): string => mailText({ first: 0, count: 0, json: '' }, received)

/** One connection, from either end. Any transport that can carry frames in order will do. */
export interface Channel {
  /** Sends a frame, given as JSON. */
  write(frame: string): void
  /** Hangs up. With `discard`, whatever is still unsent is thrown away. */
  close(discard?: boolean): void
}

/** Whoever is listening to a channel. */
export interface Listener {
  /** A frame has arrived, parsed but not yet checked. `length` is that of its text, if it came as text. */
  heard(frame: unknown, length?: number): void
  /** The channel is dead, and why, if that is known. */
  closed(why?: string): void
}

/** Opens a channel to a server. `attempt` counts the failures since the last success. */
export type Dial = (hello: Hello, listener: Listener, attempt: number) => Channel
