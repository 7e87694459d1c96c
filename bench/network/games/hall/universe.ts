// A chat room, as a student would write it: every message goes to everyone, in a new object for each.
import * as t from 'io-ts'
import { type IWorld, makeBundle, makeMail, protocol } from 'teachpack'

const Line = t.type({ from: t.number, n: t.number, card: t.string })
const chat = protocol({ toUniverse: Line, toWorld: Line })

export default chat.universe<readonly IWorld[]>([], {
  onNew: (worlds, world) => [...worlds, world],
  onMsg: (worlds, _world, { from, n, card }) =>
    makeBundle(
      worlds,
      worlds.map((w) => makeMail(w, { from, n, card })),
    ),
  onDisconnect: (worlds, world) => worlds.filter((w) => w !== world),
})
