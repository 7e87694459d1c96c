// Run this. Press the arrow keys, and click on the pond.
import { bigBang, type Key, type MouseKind } from 'teachpack'
import { beside, circle, ellipse, emptyScene, type Image, overlayOffset, placeImage } from 'teachpack/image'

/** Where the frog is, in pixels from the top left. */
type Frog = { readonly x: number; readonly y: number }

const HOP = 30
const POND = emptyScene(180, 150, 'lightblue')
const EYE = circle(6, 'solid', 'darkgreen')
const FROG = overlayOffset(beside(EYE, EYE), 0, 12, ellipse(40, 28, 'solid', 'limegreen'))

/** The frog after a key: an arrow makes it hop. */
function hop(frog: Frog, key: Key): Frog {
  if (key === 'left') return { ...frog, x: frog.x - HOP }
  if (key === 'right') return { ...frog, x: frog.x + HOP }
  if (key === 'up') return { ...frog, y: frog.y - HOP }
  if (key === 'down') return { ...frog, y: frog.y + HOP }
  return frog
}

/** The frog after the mouse has done something: it leaps to a click. */
function leap(frog: Frog, x: number, y: number, kind: MouseKind): Frog {
  return kind === 'button-down' ? { x, y } : frog
}

/** The frog on the pond. */
function draw(frog: Frog): Image {
  return placeImage(FROG, frog.x, frog.y, POND)
}

export default bigBang<Frog>({ x: 90, y: 75 }, { toDraw: draw, onKey: hop, onMouse: leap })
