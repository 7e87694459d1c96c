// The server's end of the two ways in which a world's connection reaches its game's process. inside/connections.ts is
// the other end. A socket is handed over for good, so that its frames never pass through the server. What cannot be
// handed over, such as HTTP polling, is relayed frame by frame.
import type { ChildProcess } from 'node:child_process'
import type { IncomingHttpHeaders } from 'node:http'
import type { Socket } from 'node:net'
import type { Channel } from '../../core/wire/frames.js'
import type { Terms } from '../../universe/room/admission.js'
import type { Usage } from '../../universe/room/host.js'
import type { TextListener } from '../../universe/server/socket-channel.js'
import type { Change } from '../store/mirror.js'
import { gathering } from './gather.js'

/** What a socket is for: a request to open a WebSocket, with what came after it, or a Racket world. */
export type Purpose =
  | {
      readonly url?: string
      readonly method?: string
      readonly headers: IncomingHttpHeaders
      readonly head: Uint8Array
    }
  | 'racket'

/** `others` is what the other games use. A number stands for one relayed connection. Messages travel in lists. */
export type ToGame =
  | readonly ['socket', purpose: Purpose]
  | readonly ['begin', others: Usage]
  | readonly ['hello', connection: number, hello: unknown, others: Usage, terms: Terms]
  | readonly ['frame', connection: number, frame: string]
  | readonly ['closed', connection: number]

/** A change to a working copy travels with the frames, ahead of those that tell of it. */
export type FromGame =
  | readonly ['change', change: Change]
  | readonly ['frame', connection: number, frame: string]
  | readonly ['close', connection: number, discard: boolean | undefined]

/** A connection is cut when this many of its characters wait for a process that is not reading. It sends them again. */
const MOST_WAITING = 8_000_000

/**
 * Node passes sockets one at a time, so opening each as it arrives would keep the next waiting when a whole class joins.
 * They are opened in groups. One is complete after a pause of so many milliseconds, or at this size.
 */
const GROUP = { pause: 5, size: 100 }

export class Connections {
  private readonly onTheirWay = new Set<Socket>()
  private readonly group: Socket[] = []
  private groupTimer: ReturnType<typeof setTimeout> | undefined
  private readonly relayed = new Map<number, Channel>()
  private count = 0
  private isCut = false
  onChange: ((change: Change) => void) | undefined

  constructor(private readonly child: ChildProcess) {
    child.on(
      'message',
      (message) => Array.isArray(message) && (message as FromGame[]).forEach((each) => this.hear(each)),
    )
  }

  /**
   * Both processes have the socket for a moment, and either might read what arrives. So the game sends nothing until
   * 'begin'. Node holds that back until the sockets have got there, and then this end is closed before it can read again.
   */
  handOver(socket: Socket, purpose: Purpose, others: Usage): void {
    if (socket.destroyed) return
    this.onTheirWay.add(socket)
    // Or else Node counts the socket for the server that took it, which then cannot close after this process has died.
    Object.assign(socket, { server: undefined })
    this.child.send([['socket', purpose] satisfies ToGame], socket, { keepOpen: true }, () => {})
    clearTimeout(this.groupTimer)
    if (this.group.push(socket) >= GROUP.size) this.begin(others)
    else this.groupTimer = setTimeout(() => this.begin(others), GROUP.pause)
  }

  relay(hello: unknown, channel: Channel, others: Usage, terms: Terms): TextListener {
    const number = this.count++
    let waiting = 0
    this.relayed.set(number, channel)
    this.send(['hello', number, hello, others, terms])
    return {
      heardText: (frame) => {
        if (waiting > MOST_WAITING) return channel.close(true)
        waiting += frame.length
        this.send(['frame', number, frame], () => (waiting -= frame.length))
      },
      closed: () => {
        this.relayed.delete(number)
        this.send(['closed', number])
      },
    }
  }

  /** The process has gone. Its worlds dial again. */
  cut(): void {
    this.isCut = true
    for (const socket of this.onTheirWay) socket.destroy()
    for (const channel of this.relayed.values()) channel.close()
  }

  private begin(others: Usage): void {
    const group = this.group.splice(0)
    this.send(['begin', others], () => {
      for (const socket of group) this.onTheirWay.delete(socket.destroy())
    })
  }

  private send(message: ToGame, sent?: () => void): void {
    this.post({ message, sent })
  }

  private readonly post = gathering<{ readonly message: ToGame; readonly sent?: () => void }>((all) =>
    this.child.send(
      all.map(({ message }) => message),
      () => all.forEach(({ sent }) => sent?.()),
    ),
  )

  private hear([type, number, detail]: FromGame): void {
    if (this.isCut) return
    if (type === 'change') this.onChange?.(number)
    else if (type === 'frame') this.relayed.get(number)?.write(detail)
    else this.relayed.get(number)?.close(detail)
  }
}
