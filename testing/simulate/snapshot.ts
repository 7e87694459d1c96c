import type { Programs, Program, Worlds } from './programs.js'
import { type Network, clientAt, isOver, type Status } from './network.js'

/** The state of a program. With no universe, it is undefined. */
export type StateOf<P> = P extends Program<infer S> ? S : undefined

/** A whole networked program at one moment, as a test sees it. */
export interface Snapshot<U = Program, W = Worlds> {
  /** The universe's state. */
  readonly universe: StateOf<U>
  /** Each world's state, by name. A world that has ended keeps its last one. */
  readonly worlds: { readonly [Name in keyof W]: StateOf<W[Name]> }
  /** How each world stands. It is 'outside' until it joins. */
  readonly status: { readonly [Name in keyof W]: Status | 'outside' }
  /** Whether nothing is on its way, in either direction. */
  readonly quiet: boolean
  /** Whether the room has ended, by stopWhen, by tickLimit, or because its last world has gone. */
  readonly over: boolean
}

/** What a test may see of a network. */
export function snapshotOf(programs: Programs, network: Network): Snapshot {
  const worlds: Record<string, unknown> = {}
  const status: Record<string, Status | 'outside'> = {}
  let quiet = true
  programs.worlds.forEach(({ name }, at) => {
    const client = clientAt(network, at)
    worlds[name] = client.moment.state
    status[name] = client.status === 'running' && !client.joined && network.room !== null ? 'outside' : client.status
    quiet &&= client.up.length === 0 && client.down.length === 0
  })
  return { universe: network.room?.moment.state, worlds, status, quiet, over: isOver(network) }
}
