// The universes that the benchmark's students publish.

/** A race for four. Each move changes the state, and gives each player a view of their own, of about 250 bytes. */
export const race = (student) => `import { type IWorld, makeBundle, makeMail, universe } from 'teachpack'
type Runner = { readonly world: IWorld; readonly x: number; readonly hand: readonly number[] }
const view = (runners: readonly Runner[], me: Runner, by: IWorld, move: unknown) => ({
  game: ${student}, by, move, hand: me.hand, others: runners.map(({ world, x, hand }) => ({ world, x, cards: hand.length })),
})
export default universe<readonly Runner[]>([], {
  onNew: (runners, world) => [...runners, { world, x: 0, hand: [1, 2, 3, 4, 5, 6, 7] }],
  onMsg(runners, world, move) {
    const next = runners.map((each) =>
      each.world === world ? { ...each, x: each.x + each.hand[0], hand: [...each.hand.slice(1), Math.floor(Math.random() * 10)] } : each,
    )
    return makeBundle(next, next.map((each) => makeMail(each.world, view(next, each, world, move))))
  },
})`

/** From its first message on, every message and every tick loops for ever. */
export const looper = `import { universe } from 'teachpack'
export default universe<boolean>(false, {
  onMsg(isSet) { while (isSet) {} return true },
  onTick(isSet) { while (isSet) {} return isSet },
})`
