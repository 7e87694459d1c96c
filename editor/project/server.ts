// A connection to the server that keeps students' work: the editor's, or that of `teachpack publish`.
import { signal } from '@preact/signals'
import { io, type Socket } from 'socket.io-client'
import { affinity } from '../../core/wire/affinity.js'
import { type Answer, type CallName, type Given, type Reason, Refusal, type Reply } from './calls.js'
import { WORK_SOCKET, WORK_VERSION, type WorkNews } from './calls.js'

const RETRY_MS = 3000

const outOfReach = (): Refusal => new Refusal('The server is out of reach.')

/** Whatever was thrown, as something to tell the student. */
export const refusalOf = (error: unknown): Refusal =>
  error instanceof Refusal ? error : new Refusal(error instanceof Error ? error.message : String(error))

export class Server {
  /** Why there is no connection, if there is none. */
  readonly trouble = signal<Refusal | undefined>(outOfReach())
  /** Settles when the first attempt to connect is over, however it went. */
  readonly tried: Promise<void>
  private readonly socket: Socket
  private isWanted = true
  private retrying: ReturnType<typeof setTimeout> | undefined

  constructor(password: string | undefined, origin = location.origin) {
    const socket = (this.socket = io(origin, {
      path: WORK_SOCKET,
      forceNew: true,
      auth: { version: WORK_VERSION, password },
      query: affinity(),
      transports: ['websocket', 'polling'],
      tryAllTransports: true,
      timeout: 8000,
      reconnectionDelay: 500,
      reconnectionDelayMax: RETRY_MS,
    }))
    // socket.io tries again by itself, except when the server has turned it away.
    const retry = (): void => void (this.retrying = setTimeout(() => this.isWanted && socket.connect(), RETRY_MS))
    socket.io.on('reconnect_attempt', () => (socket.io.opts.query = affinity()))
    socket.on('connect', () => (this.trouble.value = undefined))
    socket.on('disconnect', () => {
      this.trouble.value = outOfReach()
      if (!socket.active) retry()
    })
    socket.on('connect_error', ({ message, data }: Error & { readonly data?: Reason }) => {
      this.trouble.value = data === undefined ? outOfReach() : new Refusal(message, data)
      if (!socket.active && data !== 'password') retry()
    })
    this.tried = new Promise((resolve) => socket.once('connect', resolve).once('connect_error', () => resolve()))
  }

  /** Throws a Refusal, at once if there is no connection. Calls are carried out in the order in which they are made. */
  async call<Name extends CallName>(name: Name, given: Given<Name>): Promise<Answer<Name>> {
    const trouble = this.trouble.peek()
    if (trouble !== undefined) throw trouble
    const reply = (await this.socket
      .emitWithAck('call', name, given)
      .catch(() => Promise.reject(outOfReach()))) as Reply
    if ('refused' in reply) throw new Refusal(reply.refused, reply.reason)
    return reply.value as Answer<Name>
  }

  /** Hears news of one project until `until` aborts. */
  follow(project: string, news: WorkNews, until: AbortSignal): void {
    for (const [name, hear] of Object.entries(news) as [string, (...told: unknown[]) => void][]) {
      const listener = (...told: unknown[]): void => {
        if (told[0] === project) hear(...told)
      }
      this.socket.on(name, listener)
      until.addEventListener('abort', () => this.socket.off(name, listener))
    }
  }

  close(): void {
    this.isWanted = false
    this.socket.close()
    clearTimeout(this.retrying)
  }
}
