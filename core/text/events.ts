// The words for everything that can happen to a world or a universe.
import { printable, show } from './show.js'

/** As much of each event as is told. A tick may stand for `count` in a row. */
type AnyEvent =
  | { readonly type: 'tick'; readonly count?: number }
  | { readonly type: 'start' | 'update' | 'send' | 'leave' }
  | { readonly type: 'key' | 'release'; readonly key: string }
  | { readonly type: 'mouse'; readonly x: number; readonly y: number; readonly kind: string }
  | { readonly type: 'resize'; readonly width: number; readonly height: number }
  | { readonly type: 'connect'; readonly me: string }
  | { readonly type: 'receive'; readonly message: unknown }
  | { readonly type: 'disconnect'; readonly reason: string }
  | { readonly type: 'new' | 'disconnect'; readonly world: string }
  | { readonly type: 'message'; readonly world: string; readonly message: unknown }

/** An event by itself, as in "key 'left'". A message is cut short at about `room` characters. */
export const eventLabel = (event: AnyEvent, room?: number): string => wordsFor(event, '', room)[0]

/** An event and whom it happened to, as in "Ada presses 'left'". */
export const eventSentence = (who: string, event: AnyEvent, room?: number): string =>
  wordsFor(event, printable(who), room)[1]

function wordsFor(event: AnyEvent, who: string, room?: number): readonly [label: string, sentence: string] {
  const world = 'world' in event ? printable(event.world) : ''
  const message = 'message' in event ? show(event.message, room) : ''
  switch (event.type) {
    case 'start':
      return ['start', `${who} starts`]
    case 'tick':
      return (event.count ?? 1) === 1
        ? ['tick', `${who} ticks`]
        : [`${event.count} ticks`, `${who} ticks ${event.count} times`]
    case 'key':
      return [`key ${show(event.key)}`, `${who} presses ${show(event.key)}`]
    case 'release':
      return [`release ${show(event.key)}`, `${who} releases ${show(event.key)}`]
    case 'mouse':
      return [`mouse ${event.x}, ${event.y}, ${show(event.kind)}`, `${who} has ${event.kind} at ${event.x}, ${event.y}`]
    case 'resize':
      return [`resize ${event.width}, ${event.height}`, `${who} is resized to ${event.width} by ${event.height}`]
    case 'update':
      return ['update', `${who} is updated by its page`]
    case 'connect':
      return [`connect ${show(event.me)}`, `${who} is connected as ${printable(event.me)}`]
    case 'receive':
      return [`receive ${message}`, `${who} receives ${message}`]
    case 'send':
      return ['send', `${who} sends a raw message`]
    case 'leave':
      return ['leave', `${who} leaves`]
    case 'new':
      return [`${world} joins`, `${world} joins`]
    case 'message':
      return [`${world} sends ${message}`, `${who} receives from ${world}: ${message}`]
    case 'disconnect':
      return 'reason' in event
        ? [`disconnect ${show(event.reason)}`, `${who} is disconnected`]
        : [`${world} leaves`, `${who} hears that ${world} has left`]
  }
}
