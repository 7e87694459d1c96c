import { expect, test } from 'vitest'
import { folderWith, runCli } from '../../test-support/cli.js'
import { withListsJoined } from './lists.js'

test.each([
  ['grade --lesson 3 4 5 --csv 6', ['grade', '--lesson', '3 4 5', '--csv', '6']],
  ['grade --lesson=3 4 handins', ['grade', '--lesson=3 4', 'handins']],
  ['explore --keys a left war --click -5 10', ['explore', '--keys', 'a left', 'war', '--click', '-5 10']],
  ['explore --keys a . --ticks', ['explore', '--keys', 'a', '.', '--ticks']],
])('%s', (typed, words) => {
  expect(withListsJoined(typed.split(' '))).toEqual(words)
})

test('explore tries every key and point of a list that has lost its commas', async () => {
  const world = `import { bigBang } from 'teachpack'
import { emptyScene } from 'teachpack/image'
const STEPS = ['a', 'left', 'b']
export default bigBang(0, {
  toDraw: () => emptyScene(200, 200),
  onKey: (n, key) => (key === STEPS[n] ? n + 1 : n),
  onMouse(n, x, y) {
    if (n === 3 && x === 120 && y === 80) throw new Error('all were tried')
    return n
  },
})`
  const flags = ['--keys', 'a left', '--keys', 'b', '--click', '120', '80']
  expect((await runCli(['explore', '.', ...flags], folderWith({ 'world.ts': world }))).stdout).toContain(
    'all were tried',
  )
})
