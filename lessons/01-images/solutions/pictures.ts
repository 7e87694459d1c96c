import { above, beside, circle, type Image, overlay, placeImage, rectangle, square, text } from 'teachpack/image'
import flag from './1-flag'
import { signal } from './2-signal'
import { sunset } from './3-sunset'
import street from './demo'

const GAP = square(24, 'solid', 'transparent')
const row = (...images: Image[]) => images.reduce((left, right) => beside(left, GAP, right))
const labelled = (label: string, image: Image) =>
  above(overlay(image, square(120, 'solid', 'transparent')), text(label, 14, 'black'))

const DOT = circle(20, 'solid', 'tomato')
const TILE = square(60, 'solid', 'steelblue')

export default {
  street,
  combining: row(
    labelled('beside(DOT, TILE)', beside(DOT, TILE)),
    labelled('above(DOT, TILE)', above(DOT, TILE)),
    labelled('overlay(DOT, TILE)', overlay(DOT, TILE)),
  ),
  placing: placeImage(DOT, 150, 30, rectangle(200, 100, 'solid', 'lightblue')),
  flag,
  signal: row(signal('red'), signal('yellow'), signal('green')),
  sunset: row(sunset(50), sunset(130), sunset(180)),
}
