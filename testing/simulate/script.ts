import type { Message, Sendable } from '../../core/protocol/message.js'
import { checkOptions, rule } from '../../core/program/options.js'
import { listed, show } from '../../core/text/show.js'
import { isMouseEvent, type Key, type MouseKind } from '../../world/keys.js'
import type { WorldEvent } from '../../world/step.js'
import { clientOf } from './programs.js'
import type { Move } from './network.js'
import { A_KEY, A_MESSAGE, A_POINT, isPoint, TICKS } from './options.js'

/** Something that a player does. A click is a 'button-down' and a 'button-up'. `send` goes around the world's program. */
export type Action =
  | { readonly join: true }
  | { readonly leave: true }
  | { readonly key: Key }
  | { readonly release: Key }
  | { readonly click: readonly [x: number, y: number] }
  | { readonly mouse: readonly [x: number, y: number, kind: MouseKind] }
  | { readonly send: Sendable }

/** One line of a script: `world` does something, `at` so many ticks from the start. */
export type Cue<Name = string> = { readonly at: number; readonly world: Name } & Action

/** A move and its time. */
export interface Timed {
  readonly time: number
  readonly move: Move
}

const TRUE = rule('true', (value) => value === true)

const ACTIONS = {
  join: TRUE,
  leave: TRUE,
  key: A_KEY,
  release: A_KEY,
  click: A_POINT,
  mouse: rule(
    "[x, y, kind], such as [10, 20, 'drag']",
    (value) => Array.isArray(value) && isPoint(value.slice(0, 2)) && isMouseEvent(value[2]),
  ),
  send: A_MESSAGE,
}

/** The moves of a script, earliest first. A world joins at time 0 unless the script has it join before it leaves. */
export function readScript(script: readonly Cue[], names: readonly string[]): readonly Timed[] {
  const cues = script.flatMap((cue, index) => readCue(cue, `simulate, script[${index}]`, names))
  cues.sort((a, b) => a.time - b.time)
  const joinsLater = (client: number): boolean =>
    cues.find(({ move }) => (move.type === 'join' || move.type === 'leave') && move.client === client)?.move.type ===
    'join'
  const joins = names.flatMap((_, client): Timed[] =>
    joinsLater(client) ? [] : [{ time: 0, move: { type: 'join', client } }],
  )
  return [...joins, ...cues]
}

function readCue(cue: Cue, caller: string, names: readonly string[]): readonly Timed[] {
  checkOptions(caller, cue, { at: TICKS, world: rule('a name', (name) => typeof name === 'string'), ...ACTIONS })
  const actions = Object.entries(cue).filter(([name, value]) => name in ACTIONS && value !== undefined)
  if (cue.at === undefined || actions.length !== 1 || Object.keys(cue).length > 3) {
    const expected = `at, world, and one of ${listed(Object.keys(ACTIONS), 'or')}`
    throw new TypeError(`${caller}: expects ${expected}, but was given ${show(cue)}.`)
  }
  return movesFor(cue, clientOf(caller, names, cue.world)).map((move) => ({ time: cue.at, move }))
}

/** The moves that make up an action by the world at `client`. */
export function movesFor(action: Action, client: number): readonly Move[] {
  const input = (event: WorldEvent): Move => ({ type: 'input', client, event })
  const mouse = (x: number, y: number, kind: MouseKind): Move => input({ type: 'mouse', x, y, kind })
  if ('key' in action) return [input({ type: 'key', key: action.key })]
  if ('release' in action) return [input({ type: 'release', key: action.release })]
  if ('click' in action) return [mouse(...action.click, 'button-down'), mouse(...action.click, 'button-up')]
  if ('mouse' in action) return [mouse(...action.mouse)]
  if ('send' in action) return [{ type: 'send', client, message: action.send as Message }]
  return [{ type: 'join' in action ? 'join' : 'leave', client }]
}
