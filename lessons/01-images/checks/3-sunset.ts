import { circle, overlayAlign, placeImage, rectangle, square } from 'teachpack/image'
import { exercise, expectCall } from 'teachpack/testing'
import type * as Work from '../3-sunset'

const sky = (color: string) => square(200, 'solid', color)

const view = (sunY: number, color: string) =>
  overlayAlign(
    'middle',
    'bottom',
    rectangle(200, 60, 'solid', 'navy'),
    placeImage(circle(30, 'solid', 'gold'), 100, sunY, sky(color)),
  )

export default exercise<typeof Work>({
  title: 'A sunset',
  checks: [
    {
      name: 'the sky has three colours',
      points: 2,
      run(work) {
        expectCall(work.sky, [20], sky('skyblue'))
        expectCall(work.sky, [130], sky('orange'))
        expectCall(work.sky, [190], sky('midnightblue'))
      },
    },
    {
      name: 'the sky changes exactly at 100 and at 170',
      points: 2,
      run(work) {
        expectCall(work.sky, [99], sky('skyblue'))
        expectCall(work.sky, [100], sky('orange'))
        expectCall(work.sky, [169], sky('orange'))
        expectCall(work.sky, [170], sky('midnightblue'))
      },
    },
    {
      name: 'the sun and the sea are in their places',
      points: 3,
      run(work) {
        expectCall(work.sunset, [50], view(50, 'skyblue'))
        expectCall(work.sunset, [10], view(10, 'skyblue'))
      },
    },
    {
      name: 'the sun sinks behind the sea',
      points: 3,
      run(work) {
        expectCall(work.sunset, [130], view(130, 'orange'))
        expectCall(work.sunset, [190], view(190, 'midnightblue'))
      },
    },
  ],
})
