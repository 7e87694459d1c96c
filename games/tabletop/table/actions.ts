// What a player can do, as actions of the model. Menus, hotkeys and tooltips are all made from this list.
import { type Action, type Deed, type Edit, GAME, type Properties, type Scripts } from 'teachpack/model'
import type { Prototype } from '../prototype'
import { deal, draw, drawHere, reshuffle, shuffleDeck, takeDiscard } from './decks'
import { say } from './log'
import { count, roll } from './numbers'
import { escaped, gameOf, lastStep } from './objects'
import { create, createHere, discard, flip, give, move, remove, returnToDeck, rotate, sendToMap } from './pieces'

/** An action with no label is in no menu. These two are performed by dragging and by typing a number. */
export const GESTURES: readonly string[] = ['move', 'adjust']

function pass(edit: Edit, { key }: Deed): Edit {
  const { actor, active } = gameOf(edit.model)
  const next = lastStep(key)
  if (next === active) return edit.refuse(`${next} has control already.`)
  return say(edit, `${actor ?? 'The game'} handed control to ${next}.`, 'everyone', true).set(GAME, { active: next })
}

const OPERATIONS = {
  move,
  sendToMap,
  give,
  rotate,
  flip,
  discard,
  remove,
  returnToDeck,
  create,
  createHere,
  draw,
  drawHere,
  deal,
  takeDiscard,
  shuffleDeck,
  reshuffle,
  roll,
  count,
  pass,
  // Undoing and saving need more than the model, so the universe does them when it is asked.
  ask: (edit: Edit, { key }: Deed): Edit => edit.set(GAME, { asked: key }),
  say: (edit: Edit, { input }: Deed): Edit =>
    say(edit, typeof input === 'string' ? input : JSON.stringify(input ?? '')),
}

/** The table's own scripts are called 'table.flip' and so on, so that a prototype's cannot take their place by chance. */
export const withOperations = (scripts: Scripts): Scripts => ({
  ...scripts,
  actions: {
    ...scripts.actions,
    ...Object.fromEntries(Object.entries(OPERATIONS).map(([name, script]) => [`table.${name}`, script])),
  },
})

export const isOperation = ({ script }: Action): boolean => script.startsWith('table.')

type Words = readonly [label?: string, description?: string, hotkey?: string]
type Row = readonly [key: string, script: keyof typeof OPERATIONS, ...words: Words]

const on = (target: Properties, ...rows: readonly Row[]): readonly Action[] =>
  rows.map(([key, script, label, description, hotkey]) => ({
    on: target,
    key,
    script: `table.${script}`,
    ...(label !== undefined && { label }),
    ...(description !== undefined && { description }),
    ...(hotkey !== undefined && { hotkey }),
  }))

/** These are in every table's state, which a replay checks. To add or reword one changes the rules: see former-rules.ts. */
export function tableActions(prototype: Prototype, players: readonly string[]): readonly Action[] {
  const { control, maps, mats, decks, tokens } = prototype
  const namesOf = (parts: readonly { readonly name: string }[]): readonly string[] => parts.map(({ name }) => name)
  const forEach = (names: readonly string[], branch: string, script: Row[1], words: string): readonly Row[] =>
    names.map((name) => [`${branch}/${escaped(name)}`, script, name, `${words} ${name}`])
  const withMats = <T>(rows: readonly T[]): readonly T[] => (mats.length > 0 ? rows : [])

  const anyPiece: readonly Row[] = [
    ['move', 'move'],
    ['rotate/right', 'rotate', 'Right', 'A quarter turn clockwise', 'r'],
    ['rotate/left', 'rotate', 'Left', 'A quarter turn anticlockwise', 'l'],
    ['rotate/half', 'rotate', 'Half a turn', 'Turn it upside down'],
    ['rotate/nudge', 'rotate', 'A little', '15 degrees clockwise', 'n'],
    ...forEach(namesOf(maps), 'send to', 'sendToMap', 'Move it to'),
    ...withMats(forEach(players, 'give to', 'give', 'Move it to the mat of')),
  ]
  const removing: Row = ['remove', 'remove', 'Remove from the game', 'It will not come back', 'x']
  const anyArea = [
    ...forEach(namesOf(decks), 'draw here', 'drawHere', 'Draw the top card of'),
    ...forEach(namesOf(tokens), 'create', 'createHere', 'Put down a'),
  ]
  const rolling: Row = ['roll', 'roll', 'Roll', 'Roll, for all to see', 'r']
  const amounts = (branch: string, sign: string): readonly Row[] =>
    [1, 5, 10].map((n) => [`${branch}/${n}`, 'count', `${sign}${n}`, `${sign}${n}`, n === 1 ? sign : undefined])

  return [
    ...on(
      { kind: 'game' },
      ['undo', 'ask', 'Undo', 'Take back your last change. Everyone is told', 'z'],
      ...(control === 'active' ? forEach(players, 'pass', 'pass', 'Hand control to') : []),
      ['save', 'ask', 'Save the table', 'Keep a file to go on from another day'],
      ['say', 'say'],
    ),
    ...on(
      { kind: 'card' },
      ['flip', 'flip', 'Flip', 'Turn it face up for all to see, or face down', 'f'],
      ...anyPiece,
      ['put back/top', 'returnToDeck', 'On top', 'Put it on top of its deck'],
      ['put back/bottom', 'returnToDeck', 'At the bottom', 'Put it under its deck'],
      ['discard', 'discard', 'Discard', "Put it on its deck's discards", 'd'],
      removing,
    ),
    ...on(
      { kind: 'token' },
      ...anyPiece,
      ['discard', 'discard', 'Discard', 'Put it back in the supply', 'd'],
      removing,
    ),
    ...on(
      { kind: 'deck' },
      ['draw', 'draw', 'Draw', 'Draw the top card. You can also drag it off the deck', 'd'],
      ...withMats<Row>([['deal', 'deal', 'Deal one each', "Draw a card to each player's mat"]]),
      ['shuffle', 'shuffleDeck', 'Shuffle', 'Shuffle the cards that are left', 's'],
      ['discards/take', 'takeDiscard', 'Take the top one', 'Take the last card that was discarded', 't'],
      ['discards/reshuffle', 'reshuffle', 'Shuffle back in', 'Shuffle the discards into the deck'],
    ),
    ...on({ kind: 'supply' }, ['create', 'create', 'Create', 'Put one on the map. You can also drag one out', 'c']),
    ...on({ kind: 'map' }, ...anyArea),
    ...on({ kind: 'mat' }, ...anyArea),
    ...on({ kind: 'die' }, rolling),
    ...on({ kind: 'roll' }, rolling),
    ...on({ kind: 'counter' }, ['adjust', 'count'], ...amounts('add', '+'), ...amounts('subtract', '-')),
  ]
}
