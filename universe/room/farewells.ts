// What a world is told when its universe lets it go. It never says more, since a fault's words show the state.

export const DROPPED = 'The universe disconnected this world.'
export const GAME_OVER = 'The game is over.'
export const NOT_LET_IN =
  "The universe had an error in onNew, so this world could not join. The server's terminal says more."
