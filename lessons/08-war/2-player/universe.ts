// A sparring partner for a world that has no dealer yet. It recites one short game, whatever is played.
import { type IWorld, makeBundle, makeMail } from 'teachpack'
import { type News, war } from '../protocol'

const ANSWERS: readonly (readonly News[])[] = [
  [{ type: 'turn', theirs: 9, cards: [] }],
  [{ type: 'turn', theirs: 7, cards: [7] }],
  [{ type: 'turn', theirs: 3, cards: [14, 3] }],
  [{ type: 'turn', theirs: 9, cards: [] }],
  [
    { type: 'turn', theirs: 5, cards: [14, 5] },
    { type: 'over', won: true },
  ],
]

/** A world for each card that it has played. */
type Plays = readonly IWorld[]

export default war.universe<Plays>([], {
  onNew: (plays, world) =>
    makeBundle(
      plays.filter((each) => each !== world),
      [makeMail(world, { type: 'deal', cards: [5, 7, 14] })],
    ),
  onMsg(plays, world) {
    const answers = ANSWERS[plays.filter((each) => each === world).length] ?? []
    return makeBundle(
      [...plays, world],
      answers.map((news) => makeMail(world, news)),
    )
  },
  toText: (plays) => `${plays.length} played`,
})
