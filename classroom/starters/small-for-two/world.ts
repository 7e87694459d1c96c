// A player in a tug of war. Any key pulls. The state is how far the knot is from the middle.
import { bigBang, makePackage } from 'teachpack'
import { circle, emptyScene, overlay, placeImage, rectangle, text } from 'teachpack/image'

const FIELD = overlay(rectangle(300, 4, 'solid', 'tan'), emptyScene(300, 200, 'darkgreen'))

function draw(knot: number) {
  const scene = placeImage(text('Press any key to pull', 18, 'white'), 150, 30, FIELD)
  return placeImage(circle(12, 'solid', 'gold'), 150 + knot, 100, scene)
}

export default bigBang<number>(0, {
  toDraw: draw,
  onKey: (knot) => makePackage(knot, 'pull'),
  onReceive: (_, message) => Number(message),
})
