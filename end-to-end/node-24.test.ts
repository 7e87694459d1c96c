// A short smoke test of the main commands on a newer Node than the one that runs the tests.
import { describe, expect, test } from 'vitest'
import { BIN, folderWith, start } from '../test-support/cli.js'
import { findProgram } from '../test-support/programs.js'

const node = findProgram('TEACHPACK_NODE_24', ['node24'])

describe.skipIf(node === undefined)('on Node 24', () => {
  const folder = folderWith()
  const teachpack = (...args) => start(node, [BIN, ...args], folder)
  async function outputOf(...args) {
    const { code, stdout, stderr } = await teachpack(...args).finished
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' })
    return stdout
  }
  const linkOf = async (site) => (await site.waitFor(/(http:\/\/localhost:\d+)\s/))[1]

  test('it is the Node that it says', async () => {
    expect((await start(node, ['--version']).finished).stdout).toMatch(/^v24\./)
  })

  test('new, test and run', async () => {
    await outputOf('new', 'game')
    expect(await outputOf('test', 'game')).toContain('4 passed')
    const site = teachpack('run', 'game', '--port', '0')
    expect(await (await fetch(`${await linkOf(site)}/game/_page/world.js`)).text()).toContain('startGamePage')
    await site.stop()
  })

  test('serve and bots', async () => {
    const site = teachpack('serve', 'war', '--port', '0')
    expect(await outputOf('bots', 'war', '--count', '2', '--register', await linkOf(site))).toContain(
      'The game is over.',
    )
    await site.stop()
  })

  test('learn, grade and explore', async () => {
    const explored = await teachpack('explore', 'war', '--max-states', '200').finished
    expect(explored).toMatchObject({ code: 2, stdout: expect.stringContaining('incomplete') })
    await outputOf('learn', 'course')
    expect(await outputOf('grade', 'course/01-images')).toMatch(/^Total +0\/30$/m)
  })
})
