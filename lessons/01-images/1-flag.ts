import { beside, type Image, rectangle } from 'teachpack/image'

/** A flag of three upright stripes, from left to right. Each is `height` pixels tall and half as wide. */
export function flag(height: number, left: string, middle: string, right: string): Image {
  // So far there is one stripe, and it is always the same.
  return rectangle(60, 120, 'solid', 'green')
}

export default flag(120, 'green', 'gold', 'red')
