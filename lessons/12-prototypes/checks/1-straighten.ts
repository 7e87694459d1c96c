import { exercise, expectSame } from 'teachpack/testing'
import type * as Work from '../1-straighten'
import { after, BOBS, ORCHARD, read } from './table'

function expectAngles(work: typeof Work, place: string, angles: Readonly<Record<string, number>>): void {
  const table = after({}, (edit) => work.straighten(edit, place))
  expectSame(`the angles after straighten(edit, '${place}')`, read(table, 'angle', ...Object.keys(angles)), angles)
}

export default exercise<typeof Work>({
  title: 'Straighten up',
  checks: [
    {
      name: 'turns back every card there',
      points: 4,
      run: (work) => expectAngles(work, ORCHARD, { apple: 0, pear: 0 }),
    },
    { name: 'leaves tokens alone', points: 3, run: (work) => expectAngles(work, ORCHARD, { pear: 0, crow: 90 }) },
    { name: 'leaves other places alone', points: 3, run: (work) => expectAngles(work, BOBS, { plum: 0, apple: 90 }) },
  ],
})
