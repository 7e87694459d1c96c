import { above, circle, overlay, rectangle } from 'teachpack/image'
import { exercise, expectCall } from 'teachpack/testing'
import type * as Work from '../2-signal'

const disc = (color: string) => circle(20, 'solid', color)
const box = (...colors: string[]) => overlay(above(...colors.map(disc)), rectangle(60, 140, 'solid', 'black'))

export default exercise<typeof Work>({
  title: 'A traffic light',
  checks: [
    {
      name: 'a lamp has its colour only when it is lit',
      points: 4,
      run(work) {
        expectCall(work.lamp, ['red', 'red'], disc('red'))
        expectCall(work.lamp, ['green', 'green'], disc('green'))
        expectCall(work.lamp, ['green', 'red'], disc('dimgray'))
      },
    },
    {
      name: 'red is at the top',
      points: 3,
      run: (work) => expectCall(work.signal, ['red'], box('red', 'dimgray', 'dimgray')),
    },
    {
      name: 'yellow and green light up in their places',
      points: 3,
      run(work) {
        expectCall(work.signal, ['yellow'], box('dimgray', 'yellow', 'dimgray'))
        expectCall(work.signal, ['green'], box('dimgray', 'dimgray', 'green'))
      },
    },
  ],
})
