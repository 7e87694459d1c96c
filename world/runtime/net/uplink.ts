// A world's end of its link to a universe. Messages given to it arrive once and in order, however often the channel breaks.
import { applyDifference } from '../../../core/wire/difference/apply.js'
import {
  type ByeCause,
  confirmationText,
  type Dial,
  type DoorState,
  frameText,
  type Hello,
  mailText,
  ServerFrame,
  tooLargeToSend,
  type Welcome,
  WIRE_VERSION,
} from '../../../core/wire/frames.js'
import {
  type Batch,
  canResume,
  confirm,
  keep,
  type Link,
  NEW_LINK,
  newIn,
  take,
  unconfirmed,
} from '../../../core/wire/link.js'
import { isPlainObject, type Message } from '../../../core/protocol/message.js'
import { makeSecret } from '../../../core/text/names.js'
import { type Heartbeat, startHeartbeat } from './heartbeat.js'
import { depart } from './outbox.js'
import { redial } from './redial.js'

/**
 * How the link stands. 'waiting' is connected, while the server holds this world or its messages back. A page is also
 * told its room's `door`, a moment after the welcome.
 */
export type LinkStatus =
  | { readonly phase: 'connecting' | 'reconnecting' }
  | { readonly phase: 'connected'; readonly welcome: Welcome; readonly door?: DoorState }
  | { readonly phase: 'waiting'; readonly reason: string }
  | { readonly phase: 'ended'; readonly cause: ByeCause; readonly reason: string; readonly door?: DoorState }

/** All that a link needs to go on after a reload. It is plain data. */
export interface SavedUplink {
  readonly token: string
  readonly welcomed: boolean
  readonly link: Link
  readonly batches: readonly Batch[]
  readonly queue: readonly string[]
  /** The message that the next difference is from. */
  readonly base?: Message
}

export interface UplinkOptions {
  readonly dial: Dial
  /** The address in words, for messages. */
  readonly where: string
  readonly hello: Pick<Hello, 'name' | 'game' | 'room' | 'secret' | 'password' | 'page' | 'elsewhere' | 'lastRoom'>
  /** Seconds to keep trying for the first connection. */
  readonly patience: number
  readonly saved?: SavedUplink
  joined(welcome: Welcome): void
  received(message: Message): void
  /** A message of ours will never reach a handler. */
  refused(reason: string): void
  status(status: LinkStatus): void
}

export interface Uplink {
  send(message: Message): void
  /** Tells the server of a fault, or of a message from it that was refused. */
  report(trouble: 'fault' | 'refused', text: string): void
  /** Says goodbye once everything has been delivered. */
  leave(): void
  /** All that it needs to go on later. */
  save(): SavedUplink
  /** Hangs up without leaving. */
  suspend(): void
}

/** The most that may wait to be sent, in characters of JSON. */
const LONGEST_QUEUE = 16_000_000

export function openUplink(options: UplinkOptions): Uplink {
  const { saved } = options
  const token = saved?.token ?? makeSecret()
  let link = saved === undefined ? NEW_LINK : saved.batches.reduce(keep, saved.link)
  let welcomed = saved?.welcomed ?? false
  let base = saved?.base ?? null
  const queue = [...(saved?.queue ?? [])]
  let queued = queue.reduce((total, json) => total + json.length, 0)
  /** The server's terms, while there is a working channel. */
  let welcome: Welcome | undefined
  let held: ReturnType<typeof setTimeout> | undefined
  let isWaiting = false
  /** Why the game is slow or stands still, while the server says that it is. */
  let notice: string | null = null
  let door: DoorState | undefined
  let heartbeat: Heartbeat | undefined
  let patience = options.patience
  let flushDue = false
  let leaving = false
  let ended = false

  const channel = redial(options.dial, options.patience, {
    hello: () => ({
      ...options.hello,
      version: WIRE_VERSION,
      token,
      received: welcomed ? link.received : null,
      status: true,
      differences: true,
    }),
    heard(frame) {
      heartbeat?.heard()
      if (ServerFrame.is(frame)) hear(frame)
    },
    broken() {
      stopHeartbeat()
      welcome = undefined
      options.status({ phase: 'reconnecting' })
    },
    gaveUp(why) {
      if (welcomed) end('lost', `The connection to ${options.where} was lost, and did not come back.`)
      else
        end(
          'refused',
          why ?? `No universe answered at ${options.where}: check the address, and that its server is running.`,
        )
    },
  })

  function hear(frame: ServerFrame): void {
    switch (frame[0]) {
      case 'welcome':
        return greet(frame[1])
      case 'mail':
      case 'differences':
        link = confirm(link, frame[2])
        for (const item of newIn(link, frame[1], frame[3])) {
          const message = frame[0] === 'mail' ? (item as Message) : messageIn(item)
          if (message === undefined)
            return end('lost', 'The server sent a difference that does not fit its last message.')
          link = take(link)
          options.received(message)
        }
        if (isWaiting && welcome !== undefined && link.confirmed === link.sent) announce(welcome)
        return queue.length > 0 ? flush() : undefined
      case 'confirm':
        return channel.write(confirmationText(link.received))
      case 'wait':
        link = confirm(link, frame[1])
        clearTimeout(held)
        held = setTimeout(sendAgain, frame[2])
        if (isWaiting || frame[3] === notice) return
        isWaiting = true
        return options.status({ phase: 'waiting', reason: frame[3] })
      case 'status':
        notice = frame[1]
        if (welcome !== undefined) return announce(welcome)
        // The server is there, and will let this world in when it can.
        channel.established(patience)
        return notice === null ? undefined : options.status({ phase: 'waiting', reason: notice })
      case 'door':
        door = frame[1]
        heartbeat ??= startHeartbeat({
          ping: () => channel.write(frameText(['ping'])),
          fellSilent: () => options.status({ phase: 'reconnecting' }),
          cameBack: () => welcome && announce(welcome),
        })
        return welcome && announce(welcome)
      case 'pong':
        return
      case 'refused':
        return options.refused(frame[1])
      case 'bye':
        channel.write(frameText(['leave', link.sent]))
        return end(frame[1], frame[2])
    }
  }

  function messageIn(item: unknown): Message | undefined {
    if (isPlainObject(item)) return item['whole'] as Message | undefined
    const message = applyDifference(base, item)
    base = message ?? null
    return message
  }

  function greet(terms: Welcome): void {
    if (!canResume(link, terms.received)) {
      channel.write(frameText(['leave', terms.received]))
      return end('lost', 'The server has lost some of what this world sent, so the game cannot go on.')
    }
    channel.established((patience = terms.graceSeconds))
    notice = null
    link = confirm(link, terms.received)
    welcome = terms
    const isFirst = !welcomed
    welcomed = true
    announce(terms)
    if (isFirst) options.joined(terms)
    sendAgain()
  }

  function announce(terms: Welcome): void {
    isWaiting = false
    options.status(
      notice === null ? { phase: 'connected', welcome: terms, door } : { phase: 'waiting', reason: notice },
    )
  }

  function sendAgain(): void {
    clearTimeout(held)
    held = undefined
    if (welcome === undefined) return
    for (const batch of unconfirmed(link)) channel.write(mailText(batch, link.received))
    flush()
  }

  function flush(): void {
    flushDue = false
    if (ended || welcome === undefined || held !== undefined) return
    const { messageBytes } = welcome
    const departure = depart(link, queue, messageBytes)
    link = departure.link
    for (const json of queue.splice(0, departure.taken)) queued -= json.length
    for (const batch of departure.batches) channel.write(mailText(batch, link.received))
    for (const bytes of departure.tooLarge) {
      const reason = tooLargeToSend(bytes, messageBytes)
      channel.write(frameText(['trouble', 'refused', reason]))
      options.refused(reason)
    }
    if (leaving && queue.length === 0) channel.write(frameText(['leave', link.sent]))
  }

  /** Messages from one turn of the event loop travel together. */
  function flushSoon(): void {
    if (!flushDue) queueMicrotask(flush)
    flushDue = true
  }

  function stopHeartbeat(): void {
    heartbeat?.stop()
    heartbeat = undefined
  }

  function stop(): void {
    ended = true
    stopHeartbeat()
    clearTimeout(held)
    channel.hangUp()
  }

  function end(cause: ByeCause, reason: string): void {
    if (ended) return
    stop()
    options.status({ phase: 'ended', cause, reason, door })
  }

  return {
    send(message) {
      const json = JSON.stringify(message)
      queue.push(json)
      queued += json.length
      if (queued <= LONGEST_QUEUE) return flushSoon()
      end('lost', `This world has sent ${queue.length} messages more than the server could take.`)
    },
    report(trouble, text) {
      if (welcome !== undefined) channel.write(frameText(['trouble', trouble, text.slice(0, 2000)]))
    },
    leave() {
      leaving = true
      flushSoon()
    },
    save: () => ({ token, welcomed, link: { ...link, pile: null, size: 0 }, batches: unconfirmed(link), queue, base }),
    suspend() {
      if (welcome !== undefined) channel.write(frameText(['closing']))
      stop()
    },
  }
}
