import { sequenceDiagram, simulate } from 'teachpack/testing'
import typist from './2-typist/world'
import room from './3-room/universe'
import simpleRoom from './demo/universe'
import guest from './demo/world'
import rude from './rude/world'

const types = (at: number, world: 'Ada' | 'Bob' | 'Cy', line: string) =>
  line.split('').map((key) => ({ at, world, key }))
const talk = [
  ...types(3, 'Bob', 'Has anyone finished 7.2?\r'),
  ...types(6, 'Ada', 'You are looking at it.\r'),
  ...types(9, 'Cy', '@Ada: how do I find Backspace?\r'),
  ...types(12, 'Ada', '@Cy: it is in the te'),
]
const script = [
  { at: 3, world: 'Bob', key: ' ' },
  { at: 6, world: 'Bob', send: { type: 'say', text: 'Sorry.' } },
] as const

export default {
  chat: simulate(room, { Ada: typist, Bob: typist, Cy: typist }, { script: talk, delay: 0.1 }).picture('Ada'),
  refusal: sequenceDiagram(simulate(simpleRoom, { Ada: guest, Bob: rude }, { script, delay: 0.1 }).trace, {
    format: 'svg',
    last: 6,
  }),
}
