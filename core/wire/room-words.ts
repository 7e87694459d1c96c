// What a room says that a page looks for. It is apart from the frames, so that a page can know it without their codecs.

/** The status of a room that the instructor has paused. */
export const PAUSED = 'The instructor has paused this room.'

/** A fault's own words show the state, so a player is told only this. */
export const SEE_TERMINAL = "The server's terminal says more."

/** What a room said, for players who have no server and no instructor. */
export const withoutServer = (words: string): string =>
  words.replace(` ${SEE_TERMINAL}`, '').replace(PAUSED, 'The room is paused.')
