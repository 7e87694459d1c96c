import { beside, type Image, rectangle } from 'teachpack/image'

/** A flag of three upright stripes, from left to right. Each is `height` pixels tall and half as wide. */
export function flag(height: number, left: string, middle: string, right: string): Image {
  const stripe = (color: string): Image => rectangle(height / 2, height, 'solid', color)
  return beside(stripe(left), stripe(middle), stripe(right))
}

export default flag(120, 'green', 'gold', 'red')
