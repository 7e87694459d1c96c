// A run that can be stepped through, as a worker sends it.
import * as t from 'io-ts'

const Still = t.intersection([
  t.type({ note: t.string, state: t.string }),
  t.partial({ picture: t.number, words: t.string }),
])

/** It is the Film of testing/simulate/film.ts. */
export const FilmSaid = t.type({
  actors: t.readonlyArray(t.string),
  pictures: t.readonlyArray(t.string),
  frames: t.readonlyArray(
    t.type({
      step: t.number,
      title: t.string,
      details: t.readonlyArray(t.string),
      actor: t.number,
      stills: t.readonlyArray(Still),
    }),
  ),
})
