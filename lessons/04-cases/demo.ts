// Run this. Press space to start, and again as soon as the screen turns green.
import { bigBang, type Key } from 'teachpack'
import { emptyScene, type Image, overlay, text } from 'teachpack/image'

/** A test of reflexes. `left` is the ticks until green, and `ticks` is how long it has been, or was, green. */
export type Reflex =
  | { readonly type: 'ready' }
  | { readonly type: 'waiting'; readonly left: number }
  | { readonly type: 'green'; readonly ticks: number }
  | { readonly type: 'scored'; readonly ticks: number }

/** The test one tick later. */
export function tick(reflex: Reflex): Reflex {
  switch (reflex.type) {
    case 'waiting':
      return reflex.left > 1 ? { ...reflex, left: reflex.left - 1 } : { type: 'green', ticks: 0 }
    case 'green':
      return { ...reflex, ticks: reflex.ticks + 1 }
    case 'ready':
    case 'scored':
      return reflex
  }
}

/** The test after a key. Space starts it, and stops it; too soon, and it is back to the beginning. */
export function press(reflex: Reflex, key: Key): Reflex {
  if (key !== ' ') return reflex
  switch (reflex.type) {
    case 'ready':
    case 'scored':
      return { type: 'waiting', left: 60 }
    case 'waiting':
      return { type: 'ready' }
    case 'green':
      return { type: 'scored', ticks: reflex.ticks }
  }
}

const screen = (words: string, color: string): Image => overlay(text(words, 20, 'white'), emptyScene(160, 110, color))

/** The picture of a test. */
function draw(reflex: Reflex): Image {
  switch (reflex.type) {
    case 'ready':
      return screen('Press space', 'slategray')
    case 'waiting':
      return screen('Wait…', 'firebrick')
    case 'green':
      return screen('Now!', 'forestgreen')
    case 'scored':
      return screen(`${reflex.ticks} ticks`, 'navy')
  }
}

export default bigBang<Reflex>(
  { type: 'ready' },
  { toDraw: draw, onTick: tick, onKey: press, checkWith: (reflex) => reflex.type !== 'waiting' || reflex.left >= 1 },
)
