// A player who may press the space bar once in each round.
import { makePackage } from 'teachpack'
import { above, ellipse, type Image, overlay, rectangle, text } from 'teachpack/image'
import { type News, scramble } from './protocol'

/** The round that I can see, or 0 before the first; the rounds in which I grabbed; and those whose spoon I got. */
export type Grabber = { readonly round: number; readonly grabbed: readonly number[]; readonly won: readonly number[] }

function draw({ round, grabbed, won }: Grabber): Image {
  const color = round === 0 || grabbed.includes(round) ? '#125235' : 'silver'
  const spoon = above(ellipse(36, 52, 'solid', color), rectangle(8, 70, 'solid', color))
  const heading = text(round === 0 ? 'Waiting' : `Round ${round}: press space`, 18, 'white')
  return overlay(
    above(heading, spoon, text(`Spoons won: ${won.length}`, 18, 'gold')),
    rectangle(260, 210, 'solid', '#17613f'),
  )
}

function press(me: Grabber, key: string) {
  if (key !== ' ' || me.round === 0 || me.grabbed.includes(me.round)) return me
  return makePackage({ ...me, grabbed: [...me.grabbed, me.round] }, { type: 'grab', round: me.round })
}

function hear(me: Grabber, news: News): Grabber {
  if (news.type === 'spoon') return { ...me, round: news.round }
  return news.type === 'got-it' ? { ...me, won: [...me.won, news.round] } : me
}

export default scramble.bigBang<Grabber>(
  { round: 0, grabbed: [], won: [] },
  { toDraw: draw, onKey: press, onReceive: hear },
)
