// A hall, as a student would write it: every card that is shown goes to everyone, in a new object for each.
import * as t from 'io-ts'
import { type IWorld, makeBundle, makeMail, protocol } from 'teachpack'

const Shown = t.type({ from: t.number, n: t.number, card: t.string })
const hall = protocol({ toUniverse: Shown, toWorld: Shown })

export default hall.universe<readonly IWorld[]>([], {
  onNew: (worlds, world) => [...worlds, world],
  onMsg: (worlds, _world, { from, n, card }) =>
    makeBundle(
      worlds,
      worlds.map((w) => makeMail(w, { from, n, card })),
    ),
  onDisconnect: (worlds, world) => worlds.filter((w) => w !== world),
})
