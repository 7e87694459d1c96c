// The state is the student's own design, so these checks look only at the picture.
import type { MouseKind } from 'teachpack'
import { circle, emptyScene, placeImage } from 'teachpack/image'
import { exercise, expectSame, simulate } from 'teachpack/testing'
import type * as Work from '../3-paint'

/** A key, or something that the mouse does. */
type Input = string | readonly [x: number, y: number, kind: MouseKind]
type Dot = readonly [x: number, y: number, color: string]

const click = (x: number, y: number): Input[] => [
  [x, y, 'button-down'],
  [x, y, 'button-up'],
]

function expectPainting(work: typeof Work, inputs: readonly Input[], ...dots: Dot[]): void {
  const script = inputs.map((input, at) =>
    typeof input === 'string' ? { at, world: 'Ada' as const, key: input } : { at, world: 'Ada' as const, mouse: input },
  )
  const run = simulate(null, { Ada: work.default }, { script, ticks: inputs.length })
  const expected = dots.reduce(
    (scene, [x, y, color]) => placeImage(circle(8, 'solid', color), x, y, scene),
    emptyScene(300, 200),
  )
  expectSame('the picture after these events', run.picture('Ada'), expected, run)
}

export default exercise<typeof Work>({
  title: 'A paint program',
  checks: [
    {
      name: 'each click paints a dot',
      points: 2,
      run: (work) => expectPainting(work, [...click(50, 60), ...click(200, 90)], [50, 60, 'red'], [200, 90, 'red']),
    },
    {
      name: 'dragging paints, and moving does not',
      points: 2,
      run(work) {
        const stroke: Input[] = [
          [50, 50, 'button-down'],
          [80, 50, 'drag'],
          [110, 50, 'button-up'],
          [140, 50, 'move'],
        ]
        expectPainting(work, stroke, [50, 50, 'red'], [80, 50, 'red'])
      },
    },
    {
      name: 'each dot keeps its colour, and new ones are in front',
      points: 3,
      run(work) {
        const inputs = ['g', ...click(50, 50), 'b', 'x', ...click(58, 50), 'r', ...click(66, 50)]
        expectPainting(work, inputs, [50, 50, 'green'], [58, 50, 'blue'], [66, 50, 'red'])
      },
    },
    {
      name: 'u takes away the newest dot, if there is one',
      points: 3,
      run(work) {
        const inputs = ['u', ...click(40, 40), ...click(90, 40), ...click(140, 40), 'u', 'u', ...click(40, 120)]
        expectPainting(work, inputs, [40, 40, 'red'], [40, 120, 'red'])
      },
    },
  ],
})
