// The bad games of the tests, and a world that sets one off.
import { readdirSync } from 'node:fs'
import { basename } from 'node:path'
import { bigBang, makePackage } from 'teachpack'
import { emptyImage } from 'teachpack/image'
import { connect } from 'teachpack/node'
import { here } from '../network/processes.mjs'

const FOLDER = here('../../end-to-end/fixtures/bad-games')

export const fileOf = (game) => `${FOLDER}/${game}.ts`

/** Those that are served. 'broken' does not compile. */
export const BAD_GAMES = readdirSync(FOLDER)
  .map((file) => basename(file, '.ts'))
  .filter((game) => !['counter', 'good', 'broken'].includes(game))

/** A world that sends what `say` is given. `hear` gets its mail, and `options` are those of `connect`. */
export function talker(register, options = {}, hear = () => {}) {
  let next
  const world = bigBang(null, {
    toDraw: () => emptyImage,
    onKey: () => makePackage(null, next),
    onReceive: (_, message) => (hear(message), null),
  })
  const player = connect(world, { register, onRefusal() {}, ...options })
  player.done.catch(() => {})
  return { ...player, say: (message) => ((next = message), player.key(' ')) }
}

/** Joins a bad game and makes it go wrong. One message is not enough to hold the slow one up. */
export function setOff(url, game, room) {
  const pest = talker(`${url}/${game}`, { name: 'Pest', room })
  for (let sent = 0; sent < (game === 'slow' ? 100 : 1); sent++) pest.say('go')
  return pest
}
