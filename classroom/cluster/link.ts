// One WebSocket from a server to another. It carries any number of sessions, which the one that dialled opens.
import { decodeAny, encodeAny } from 'lib0/buffer'
import type { WebSocket } from 'ws'
import { gathering } from '../process/gather.js'

/** One end of a session, as the other end sees it. */
export interface End<Message = never, Detail = never> {
  send(message: Message): void
  /** It comes with no detail when the link breaks. */
  close(detail?: Detail): void
}

/** Takes a session of some kind, and gives its own end, if it wants to hear more. */
export type Opener = (kind: string, request: unknown, other: End<unknown, unknown>) => End | undefined

type Packet =
  | readonly ['open', session: number, request: unknown, kind: string]
  | readonly ['send' | 'close', session: number, content: unknown]

/** A link is cut when this many bytes wait for a server that is not reading. */
const MOST_WAITING = 64_000_000

export class Link {
  private readonly ends = new Map<number, End>()
  private count = 0

  /** The socket must be open. With an opener, it is the other server that dialled. */
  constructor(
    private readonly socket: WebSocket,
    private readonly opener?: Opener,
  ) {
    socket.on('message', (bytes: Buffer) => (decodeAny(bytes) as Packet[]).forEach((packet) => this.hear(packet)))
    socket.on('close', () => {
      for (const end of this.ends.values()) end.close()
      this.ends.clear()
    })
  }

  readonly open = (kind: string, request: unknown, own: End): End<unknown, unknown> => {
    const session = this.count++
    this.ends.set(session, own)
    this.post(['open', session, request, kind])
    return this.otherEnd(session)
  }

  private readonly post = gathering<Packet>((packets) => {
    if (this.socket.bufferedAmount > MOST_WAITING) this.socket.terminate()
    else this.socket.send(encodeAny(packets), () => {})
  })

  /** A session is over when whoever opened it closes it. A close from the other side asks for that. */
  private otherEnd(session: number): End<unknown, unknown> {
    return {
      send: (message) => this.post(['send', session, message]),
      close: (detail) => {
        if (this.opener === undefined) this.ends.delete(session)
        this.post(['close', session, detail])
      },
    }
  }

  private hear(packet: Packet): void {
    const [type, session, content] = packet
    const end = type === 'open' ? this.opener?.(packet[3], content, this.otherEnd(session)) : this.ends.get(session)
    if (end === undefined) return
    if (type === 'open') this.ends.set(session, end)
    else if (type === 'send') end.send(content as never)
    else if (this.ends.delete(session)) end.close(content as never)
  }
}
