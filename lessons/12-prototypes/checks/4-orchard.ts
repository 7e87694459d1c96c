import { actionsOf, GAME } from 'teachpack/model'
import { exercise, expectSame } from 'teachpack/testing'
import type * as Work from '../4-orchard/scripts'
import { after, read } from './table'

const afterSetting = ({ scripts, setUp }: typeof Work, id: string, value: number) =>
  after(scripts, (edit) => setUp(edit).set(id, { value }))

export default exercise<typeof Work>({
  title: 'Wire it up',
  file: '4-orchard/scripts.ts',
  checks: [
    {
      name: "guards everyone's coins, and no other counter",
      points: 4,
      run(work) {
        for (const id of ['counter:Coins:Ada', 'counter:Coins:Bob'])
          expectSame(
            `setting ${id} to -1`,
            read(afterSetting(work, id, -1), 'value', id),
            'refused: You cannot afford that.',
          )
        const score = 'counter:Score:Ada'
        expectSame(`setting ${score} to -1`, read(afterSetting(work, score, -1), 'value', score), { [score]: -1 })
      },
    },
    {
      name: 'ripens the fruit when the season changes, and only then',
      points: 3,
      run(work) {
        const apple = (id: string) => read(afterSetting(work, id, 2), 'values', 'apple')
        expectSame('an apple of 1 point after the Season changes', apple('counter:Season'), { apple: { points: 2 } })
        expectSame('an apple of 1 point after a Score changes', apple('counter:Score:Ada'), { apple: { points: 1 } })
      },
    },
    {
      name: 'offers Next season',
      points: 3,
      run({ scripts, setUp }) {
        const table = after(scripts, setUp)
        const offered =
          typeof table === 'string'
            ? table
            : actionsOf(table, GAME).map(({ key, label, hotkey, script }) => ({ key, label, hotkey, script }))
        expectSame("the game's actions", offered, [
          { key: 'season/next', label: 'Next season', hotkey: 's', script: 'nextSeason' },
        ])
      },
    },
  ],
})
