import { beside, rectangle } from 'teachpack/image'
import { exercise, expectCall } from 'teachpack/testing'
import type * as Work from '../1-flag'

const stripes = (width: number, ...colors: string[]) =>
  beside(...colors.map((color) => rectangle(width, 2 * width, 'solid', color)))

export default exercise<typeof Work>({
  title: 'A flag',
  checks: [
    {
      name: 'has three stripes in order',
      points: 4,
      run: (work) => expectCall(work.flag, [120, 'green', 'gold', 'red'], stripes(60, 'green', 'gold', 'red')),
    },
    {
      name: 'uses the colours that it is given',
      points: 3,
      run: (work) => expectCall(work.flag, [120, 'blue', 'white', 'black'], stripes(60, 'blue', 'white', 'black')),
    },
    {
      name: 'comes in any size',
      points: 3,
      run(work) {
        expectCall(work.flag, [40, 'green', 'gold', 'red'], stripes(20, 'green', 'gold', 'red'))
        expectCall(work.flag, [172, 'green', 'gold', 'red'], stripes(86, 'green', 'gold', 'red'))
      },
    },
  ],
})
