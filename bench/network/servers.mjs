// The servers that are compared. `start(game, variant)` promises `{ port, ask }`, and clients/ has a client of the same name,
// unless `client` names another.
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { here, startNode, startTeachpack } from './processes.mjs'
import { racketVersion, startRacket } from './racket.mjs'

const versionIn = (folder) => () => JSON.parse(readFileSync(here(`${folder}/package.json`), 'utf8')).version

/** A file of the checkout that --earlier names. Trials are processes of their own, so it is in the environment. */
const inEarlier = (path) => process.env.TEACHPACK_EARLIER && resolve(process.env.TEACHPACK_EARLIER, path)

const peer = (title, file, library) => ({
  title,
  version: versionIn(`node_modules/${library}`),
  start: (game, variant = '') => startNode([here(`servers/${file}.mjs`), game, variant], { NODE_ENV: 'production' }),
})

/** `version()` is undefined for a server that is not installed. One that `isSlow` is not waited for in the hall. */
export const SERVERS = {
  teachpack: { title: 'teachpack', version: versionIn('../..'), start: (game) => startTeachpack(game) },
  earlier: {
    title: 'earlier teachpack',
    version: () => inEarlier('package.json') && JSON.parse(readFileSync(inEarlier('package.json'), 'utf8')).version,
    start: (game) => startTeachpack(game, [], inEarlier('dist/classroom/bin.js')),
    client: 'teachpack',
  },
  ws: peer('bare ws', 'ws', 'ws'),
  'socket-io': peer('socket.io', 'socket-io', 'socket.io'),
  colyseus: peer('Colyseus', 'colyseus', '@colyseus/core'),
  'boardgame-io': peer('boardgame.io', 'boardgame-io', 'boardgame.io'),
  racket: { title: 'Racket', version: racketVersion, start: startRacket, isSlow: true },
}
