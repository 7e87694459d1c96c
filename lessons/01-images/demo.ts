// Run this. Then change a number or a colour, and run it again.
import { above, beside, circle, type Image, overlayAlign, rectangle, square, triangle } from 'teachpack/image'

/** A house that is `size` pixels wide, with walls of the given colour. */
export function house(size: number, color: string): Image {
  const roof = triangle(size, 'solid', 'firebrick')
  const door = rectangle(size / 4, size / 2, 'solid', 'sienna')
  return above(roof, overlayAlign('middle', 'bottom', door, square(size, 'solid', color)))
}

const TREE = above(circle(40, 'solid', 'forestgreen'), rectangle(14, 70, 'solid', 'sienna'))

export default beside(house(80, 'gold'), TREE, house(80, 'skyblue'), TREE, house(80, 'pink'))
