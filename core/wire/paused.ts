// Apart from the frames, so that a page can know it without their codecs.

/** The status of a room that the instructor has paused. */
export const PAUSED = 'The instructor has paused this room.'
