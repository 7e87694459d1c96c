// Saying what happened, to those who may know.
import { type Edit, GAME, type Id } from 'teachpack/model'
import { areaAt, type Audience, gameOf, idOf, type Line, objectAt, type Player } from './objects'

/** A script that deals a thousand cards does not write a thousand lines. */
const MOST_LINES_AT_ONCE = 30
const MOST_LINES_KEPT = 200

/** Adds a line to the log, in the colour of whoever is acting. */
export function say(edit: Edit, text: string, to: Audience = 'everyone', announced = false): Edit {
  const { said, actor } = gameOf(edit.model)
  if (said.filter((line) => line.to === to).length >= MOST_LINES_AT_ONCE) return edit
  const colour = objectAt<Player>(edit.model, idOf('player', actor))?.colour ?? null
  return edit.set(GAME, { said: [...said, { text, to, colour, announced }] })
}

/** Says that the actor did something: `deed` is, say, 'shuffled Events'. */
export const tell = (edit: Edit, deed: string, to: Audience = 'everyone'): Edit =>
  say(edit, `${gameOf(edit.model).actor ?? 'The game'} ${deed}.`, to)

export function areaName(edit: Edit, id: Id): string {
  const area = areaAt(edit.model, id)
  return area?.owner ? `${area.owner}'s ${area.name}` : (area?.name ?? `the ${id}`)
}

/** The log with more lines. Each audience has its own limit, or what is left of one's lines would count another's. */
export function extend(log: readonly Line[], lines: readonly Line[]): readonly Line[] {
  return lines.reduce((old, line) => {
    const same = old.filter(({ to }) => to === line.to)
    return [...(same.length < MOST_LINES_KEPT ? old : old.toSpliced(old.indexOf(same[0] ?? line), 1)), line]
  }, log)
}
