// The rest of what Racket's 2htdp/universe offers. Each makes a value, and starts nothing.
export { animate, animate as runSimulation, launchManyWorlds, runMovie } from './ready-made.js'
export { padHandler } from './pad-handler.js'
export { isMessage, iworldEquals, keyEquals, LOCALHOST, mouseEquals, padEquals } from './comparisons.js'
