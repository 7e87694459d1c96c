// A classmate for someone who works alone. It paints ten dots a second of a rainbow.
import { makePackage } from 'teachpack'
import { emptyImage } from 'teachpack/image'
import { mural } from '../protocol'
import { COLORS, COLUMNS, type Dot, randomDot, ROWS } from '../wall'

/** Some dot of six rings around the middle of the bottom edge. */
function rainbowDot(): Dot {
  const { column, row } = randomDot()
  const ring = Math.floor((20 - Math.hypot(column + 0.5 - COLUMNS / 2, row + 0.5 - ROWS)) / 2)
  const color = COLORS.slice(0, 6)[ring]
  return color === undefined ? rainbowDot() : { column, row, color }
}

export default mural.bigBang<null>(null, {
  toDraw: () => emptyImage,
  onTick: () => makePackage(null, rainbowDot()),
  tickRate: 0.1,
})
