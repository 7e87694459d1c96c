// What the explorer tries, and what it looks for.
import { isFair } from './universe'
import type { Grabber } from './world'

export default {
  keys: [' '],
  always: ({ worlds }: { readonly worlds: Readonly<Record<string, Grabber>> }) =>
    Object.values(worlds).every((player) => isFair(player)),
}
