// Real servers and worlds on loopback, closed when the test ends.
import { io, type Socket } from 'socket.io-client'
import { onTestFinished } from 'vitest'
import {
  connect,
  type ConnectOptions,
  type Player,
  type Report,
  serve,
  type ServeOptions,
  type Server,
} from '../classroom/node.js'
import { makeSecret } from '../core/text/names.js'
import { bigBang, type IWorld, makeBundle, makeMail, makePackage, type Message, universe } from '../index.js'
import type { AnyUniverse } from '../universe/program.js'
import { emptyImage } from '../world/image/index.js'
import { type Proxy, type ProxyOptions, startProxy } from './proxy.js'

export async function testServer(
  program: AnyUniverse,
  options: ServeOptions = {},
): Promise<Server & { readonly reports: readonly Report[] }> {
  const reports: Report[] = []
  const server = await serve(program, { onReport: (report) => reports.push(report), ...options })
  onTestFinished(() => server.close())
  return { ...server, reports }
}

export async function testProxy(port: number, options?: ProxyOptions): Promise<Proxy> {
  const proxy = await startProxy(port, options)
  onTestFinished(() => proxy.close())
  return proxy
}

/** Tells everyone of each join, message and departure: ['new', world], [world, message] and ['left', world]. */
export const chat = universe<readonly IWorld[]>([], {
  onNew: (worlds, world) => tellAll([...worlds, world], ['new', world]),
  onMsg: (worlds, world, message) => tellAll(worlds, [world, message]),
  onDisconnect: (worlds, world) =>
    tellAll(
      worlds.filter((each) => each !== world),
      ['left', world],
    ),
})

const tellAll = (worlds: readonly IWorld[], news: readonly Message[]) =>
  makeBundle(
    worlds,
    worlds.map((to) => makeMail(to, news)),
  )

export interface Talker extends Player<null> {
  say(message: Message): void
  readonly heard: readonly Message[]
  readonly refusals: readonly string[]
  /** Its IWorld, once it has joined. */
  readonly joined: Promise<IWorld>
  /** Why it was disconnected, if it was. */
  readonly reason: () => string | undefined
}

/** A world that sends what it is told to, and keeps what it hears. */
export function talker(register: string, options: ConnectOptions = {}): Talker {
  const heard: Message[] = []
  const refusals: string[] = []
  let next: Message = null
  let reason: string | undefined
  let join = (_me: IWorld): void => {}
  const joined = new Promise<IWorld>((resolve) => (join = resolve))
  const nothing = (_ignored: unknown): null => null

  const world = bigBang<null>(null, {
    toDraw: () => emptyImage,
    onKey: () => makePackage(null, next),
    onConnect: (_, me) => nothing(join(me)),
    onReceive: (_, message) => nothing(heard.push(message)),
    onDisconnect: (_, why) => nothing((reason = why)),
  })
  const player = connect(world, { register, onRefusal: (why) => refusals.push(why), ...options })
  onTestFinished(() => player.close())
  const say = (message: Message): void => {
    next = message
    player.key(' ')
  }
  return { ...player, say, heard, refusals, joined, reason: () => reason }
}

/** A bare socket.io client that has said hello, for sending what no world would. */
export function rawClient(
  url: string,
  hello: object = {},
  options: object = {},
): { readonly socket: Socket; readonly frames: readonly unknown[][] } {
  const auth = { version: 1, name: 'Raw', token: makeSecret(), received: null, ...hello }
  const socket = io(url, { auth, transports: ['websocket'], reconnection: false, forceNew: true, ...options })
  const frames: unknown[][] = []
  socket.onAny((...frame: unknown[]) => frames.push(frame))
  onTestFinished(() => void socket.disconnect())
  return { socket, frames }
}

/** Lets the event loop go round so many times. */
export async function afterTurns(count: number): Promise<void> {
  for (let turn = 0; turn < count; turn++) await new Promise(setImmediate)
}

export const upTo = (count: number): readonly number[] => Array.from({ length: count }, (_, at) => at)

/** The messages of `sender` that a talker has heard through `chat`. */
export function heardFrom({ heard }: Talker, sender: string): readonly Message[] {
  return (heard as readonly (readonly Message[])[])
    .filter(([from]) => from === sender)
    .map(([, message]) => message ?? null)
}
