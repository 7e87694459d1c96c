// A player of Twenty-one. It sends a move whenever 1, 2 or 3 is pressed: to judge it is the universe's job.
import { isIWorld, type IWorld, iworldName, makePackage } from 'teachpack'
import { above, beside, circle, emptyImage, type Image, overlay, rectangle, square, text } from 'teachpack/image'
import { type News, twentyOne, ZERO } from './twenty-one'

/** Who I am, the latest table, and whether a move of mine has been refused since my last key. */
type Counter = { readonly me: IWorld | null; readonly table: News & { type: 'table' }; readonly isRefused: boolean }

function prompt({ me, table: { turn, seconds } }: Counter): string {
  if (!isIWorld(turn)) return 'Press 1, 2 or 3'
  const words = turn === me ? 'Your turn: 1, 2 or 3' : `Waiting for ${iworldName(turn)}`
  return seconds === null ? words : `${words} (${seconds})`
}

function draw(counter: Counter): Image {
  const { count, turn } = counter.table
  const bead = (at: number): Image =>
    overlay(circle(5, 'solid', at < count.total ? 'gold' : 'gray'), square(13, 'solid', 'transparent'))
  const beads = Array.from({ length: 21 }, (_, at) => bead(at)).reduce((row, next) => beside(row, next), emptyImage)
  const isMine = turn !== null && turn === counter.me
  const lines = above(
    text(count.total === 21 ? `${count.last} wins!` : ' ', 20, 'gold'),
    text(`${count.total}`, 72, 'white'),
    beads,
    overlay(text(prompt(counter), 18, 'white'), rectangle(1, 48, 'solid', 'transparent')),
    text(counter.isRefused && !isMine ? 'It is not your turn' : ' ', 16, 'orange'),
  )
  return overlay(lines, rectangle(300, 230, 'solid', isMine ? '#17613f' : '#263044'))
}

export default twentyOne.bigBang<Counter>(
  { me: null, table: { type: 'table', count: ZERO, turn: null, seconds: null }, isRefused: false },
  {
    toDraw: draw,
    onConnect: (counter, me) => ({ ...counter, me }),
    onKey(counter, key) {
      const move = Number(key)
      return move === 1 || move === 2 || move === 3 ? makePackage({ ...counter, isRefused: false }, move) : counter
    },
    onReceive: (counter, news) =>
      news.type === 'table' ? { ...counter, table: news } : { ...counter, isRefused: true },
  },
)
