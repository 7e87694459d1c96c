import { above, type Image, makePen, placeImageAlign, rectangle, scenePlusLine, text } from 'teachpack/image'
import { simulate } from 'teachpack/testing'
import dashing from './2-dash/universe'
import smooth from './3-smooth/world'
import universe from './demo/universe'
import player from './demo/world'

const racing = [
  { at: 1, world: 'Ada', click: [340, 40] },
  { at: 3, world: 'Bob', click: [340, 40] },
  { at: 9, world: 'Cy', click: [340, 40] },
  { at: 14, world: 'Bob', key: ' ' },
] as const
const race = simulate(dashing, { Ada: player, Bob: player, Cy: player }, { script: racing, ticks: 20, delay: 0.1 })

// Ada clicks, and a message takes a quarter of a second each way. Where is she on each screen, frame by frame?
const script = [{ at: 20, world: 'Ada', click: [160, 40] }] as const
const slow = simulate(universe, { Ada: smooth, Bob: smooth }, { script, ticks: 90, delay: 7.5 })
const framesOf = (who: 'Ada' | 'Bob') =>
  slow.trace.flatMap((step, at) =>
    step.who === who && step.event.type === 'tick' && step.time >= 20 ? [slow.at(at + 1).worlds[who]] : [],
  )

function plot(places: readonly number[], color: string, scene: Image): Image {
  const pen = makePen(color, 2, 'solid', 'round', 'round')
  const [x, y] = [(frame: number) => 10 + 6.5 * frame, (frame: number) => 190 - 1.4 * (places[frame] ?? 0)]
  return places.slice(1).reduce((sofar, _, at) => scenePlusLine(sofar, x(at), y(at), x(at + 1), y(at + 1), pen), scene)
}

const LINES = [
  ['predicted, on Ada’s screen', 'darkorange', framesOf('Ada').map(({ shown }) => shown['Ada#1'] ?? 0)],
  ['in the last pool', 'dimgray', framesOf('Bob').map(({ pool }) => pool.swimmers[0]?.x ?? 0)],
  ['eased, on Bob’s screen', 'royalblue', framesOf('Bob').map(({ shown }) => shown['Ada#1'] ?? 0)],
] as const

const chart = LINES.reduce(
  (scene, [words, color, places], at) =>
    placeImageAlign(text(words, 14, color), 10, 10 + 20 * at, 'left', 'top', plot(places, color, scene)),
  rectangle(480, 200, 'solid', 'white'),
)
const caption = placeImageAlign(
  text('time since the click →', 14, 'black'),
  240,
  0,
  'middle',
  'top',
  rectangle(480, 24, 'solid', 'white'),
)

export default { race: race.picture('Ada'), delay: above(chart, caption) }
