import { beside, circle, type Image, placeImage, rectangle } from 'teachpack/image'

const SUN = circle(30, 'solid', 'gold')
const SEA = rectangle(200, 60, 'solid', 'navy')

/** The sky, 200 by 200: 'skyblue' while `sunY` is less than 100, then 'orange', and from 170 on 'midnightblue'. */
export function sky(sunY: number): Image {
  if (sunY < 100) return rectangle(200, 200, 'solid', 'skyblue')
  if (sunY < 170) return rectangle(200, 200, 'solid', 'orange')
  return rectangle(200, 200, 'solid', 'midnightblue')
}

/** The sky, with the sun halfway across and `sunY` pixels from the top. The sea is at the bottom, in front of the sun. */
export function sunset(sunY: number): Image {
  return placeImage(SEA, 100, 170, placeImage(SUN, 100, sunY, sky(sunY)))
}

export default beside(sunset(50), sunset(130), sunset(180))
