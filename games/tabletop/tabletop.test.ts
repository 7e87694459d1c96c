import { describe, expect, test } from 'vitest'
import { game, room, SMALL, universeOf } from './fixtures/playtest'
import { activeIn, menuOf } from './player'

const names = (player) => player.pieces().map(({ look }) => look.name)
const BOARD = { on: 'map:Board', x: 100, y: 200 }

describe('joining', () => {
  test('takes a free name and a free colour, and only the owner starts', () => {
    const table = room()
    const [ada, bob] = [table.seat('Ada'), table.enter('Bob')]
    expect(bob.send({ type: 'sit', name: ' ADA ', colour: 'blue' })).toBe('Someone here is called ADA.')
    expect(bob.send({ type: 'sit', name: 'Bob', colour: 'red' })).toBe('Someone has taken red.')
    expect(bob.send({ type: 'sit', name: '\n', colour: 'blue' })).toBe('A name has 1 to 24 letters.')
    expect(bob.send({ type: 'sit', name: 'a/b:%', colour: 'blue' })).toBeUndefined()
    expect(bob.send({ type: 'start' })).toBe('Only the owner can start the game.')
    ada.send({ type: 'start' })
    ada.act('game', menuOf(ada.view(), 'game').find(({ label }) => label === 'a/b:%').key)
    expect(activeIn(bob.view())).toBe('a/b:%')
  })

  test('after the start a newcomer is turned away, and a player comes back to their hand', () => {
    const { ada, enter } = game()
    ada.act('deck:Spells', 'draw')
    expect(enter('Cy')).toMatchObject({ dropped: true, mail: [{ reason: expect.stringContaining('has started') }] })
    ada.leave()
    expect(enter('Ada').pieces()).toEqual(ada.pieces())
  })
})

describe('control', () => {
  test('is held by one player, who hands it on', () => {
    const { ada, bob } = game()
    expect(bob.act('deck:Open', 'draw')).toBe('Ada has control.')
    expect(bob.act('game', 'pass/Bob')).toBe('Ada has control.')
    ada.act('game', 'pass/Bob')
    expect(ada.act('game', 'pass/Ada')).toBe('Bob has control.')
    expect(bob.act('deck:Open', 'draw')).toBeUndefined()
  })

  test('is reassigned by the owner when its holder leaves, even if that was the owner', () => {
    const { ada, bob } = game()
    ada.leave()
    expect(bob.view().room.owner).toBe('Bob')
    expect(bob.act('game', 'pass/Bob')).toBeUndefined()
    expect(bob.act('game', 'pass/Ada')).toBe('Ada is not here.')
  })

  test("can be everyone's at once", () => {
    const { ada, bob } = game(universeOf(`${SMALL}control: everyone`))
    expect([bob.act('die:Six', 'roll'), ada.act('die:Six', 'roll')]).toEqual([undefined, undefined])
  })
})

describe('cards', () => {
  test('are drawn open, to their drawer or hidden, as their deck says', () => {
    const { ada, bob } = game()
    ada.act('deck:Open', 'draw')
    ada.act('deck:Spells', 'draw', BOARD)
    ada.act('deck:Plots', 'draw', { on: 'mat:Front:Ada' })
    expect(ada.pieces().map(({ side }) => side)).toEqual(['front', 'peek', 'peek'])
    expect(bob.pieces().map(({ side }) => side)).toEqual(['front', 'back'])
    expect(ada.act('deck:Plots', 'draw', BOARD)).toBe('Cards from Plots are hidden, so they are drawn to a mat.')
    ada.act(ada.top(), 'flip')
    expect(bob.top()).toMatchObject({ on: 'mat:Front:Ada', side: 'front', look: ada.top().look })
  })

  test('are shuffled at the start, alike for one seed', () => {
    const order = (seed) => {
      const { ada } = game(universeOf(), { seed })
      for (let card = 0; card < 6; card++) ada.act('deck:Spells', 'draw')
      expect(ada.act('deck:Spells', 'draw')).toBe('Spells is empty.')
      return names(ada)
    }
    expect(order(1)).toEqual(order(1))
    expect(order(1)).not.toEqual(order(2))
    expect(order(1).sort()).toEqual(['Fire', 'Frost', 'Gale', 'Quake', 'Spark', 'Tide'])
  })

  test('come back from the discards to an empty deck that reshuffles, but not from out of the game', () => {
    const { ada, bob } = game()
    ada.act('deck:Open', 'draw')
    ada.act(ada.top(), 'remove')
    ada.act('deck:Open', 'draw')
    const [last] = names(ada)
    ada.act(ada.top(), 'discard')
    expect(bob.thing('deck:Open')).toMatchObject({ left: 0, discards: 1, top: { name: last } })
    ada.act('deck:Open', 'draw')
    expect([names(bob), ada.act('deck:Open', 'draw')]).toEqual([[last], 'Open is empty.'])
  })

  test('stay discarded in a deck that does not reshuffle', () => {
    const { ada } = game()
    for (let card = 0; card < 6; card++) {
      ada.act('deck:Spells', 'draw')
      ada.act(ada.top(), 'discard')
    }
    expect(ada.act('deck:Spells', 'draw')).toBe('Spells is empty.')
    expect(ada.thing('deck:Spells')).toMatchObject({ left: 0, discards: 6, top: null })
  })

  test("are put back in order, dealt and given, and are safe in another's hand", () => {
    const { ada, bob } = game()
    ada.act('deck:Spells', 'draw')
    const [first] = names(ada)
    ada.act(ada.top(), 'put back/top')
    ada.act('deck:Spells', 'deal')
    expect([names(ada), bob.pieces().length]).toEqual([[first], 1])
    ada.act(ada.top(), 'give to/Bob')
    expect([names(ada), names(bob).at(-1)]).toEqual([[], first])
    ada.act('deck:Spells', 'draw', { on: 'mat:Front:Bob' })
    expect(ada.act(ada.top(), 'flip')).toBe("That card is in another's hand.")
  })
})

test('a deal with too few cards says how many there are', () => {
  const { ada } = game()
  ada.act('deck:Open', 'draw')
  expect(ada.act('deck:Open', 'deal')).toBe('Open has only 1 card for 2 players.')
  ada.act(ada.top(), 'discard')
  expect([ada.act('deck:Open', 'deal'), ada.act('deck:Open', 'deal')]).toEqual([undefined, 'Open is empty.'])
})

test("each pile shows its top card's back", () => {
  const cards = '[{ name: A }, { name: B, back: 2 }, { name: C }, { name: D, back: 2 }]'
  const deck = `  - { name: Two, drawn: drawer, backs: { picture: backs.png, columns: 2 }, cards: ${cards} }`
  const { ada, bob } = game(universeOf(SMALL.replace('decks:', `decks:\n${deck}`)))
  for (let card = 0; card < 4; card++) {
    const shown = bob.thing('deck:Two').look.cell.index
    ada.act('deck:Two', 'draw', BOARD)
    const back = 'BD'.includes(ada.top().look.name) ? 1 : 0
    ada.act(ada.top(), 'discard')
    const { topBack, look } = bob.thing('deck:Two')
    expect([shown, (topBack ?? look).cell.index]).toEqual([back, back])
  }
})

test('a peek shows a card to one player, and tells the others, until it is out of their sight', () => {
  const { ada, bob } = game(universeOf(`${SMALL}control: everyone`))
  ada.act('deck:Spells', 'draw', BOARD)
  const { name } = ada.top().look
  const mayPeek = (player) => menuOf(player.view(), player.top().id).some(({ label }) => label === 'Peek')
  expect([mayPeek(ada), mayPeek(bob)]).toEqual([false, true])
  bob.act(bob.top(), 'peek')
  expect([names(ada), names(bob), bob.top().side]).toEqual([[name], [name], 'peek'])
  expect(ada.view().notice.text).toBe('Bob peeked at a card from Spells on Board.')
  expect(bob.act(bob.top(), 'peek')).toBe('You can see that card already.')

  ada.act(ada.top(), 'give to/Ada')
  ada.act(ada.top(), 'move', { on: 'mat:Front:Ada' })
  expect([bob.act(bob.top(), 'peek'), bob.top().side]).toEqual(["That card is in another's hand.", 'back'])
  expect(bob.act('deck:Spells', 'peek')).toBe('That cannot be done.')
})

test('a move is shown while it is made, stays on its map, and sends only where the piece now lies', () => {
  const { ada, bob } = game()
  ada.act('deck:Open', 'draw', BOARD)
  const { id } = ada.top()
  ada.send({ type: 'carry', id, place: BOARD })
  expect(bob.view().carried).toEqual([{ id, ...BOARD }])
  ada.act(id, 'rotate/left')
  ada.act(id, 'move', { on: 'map:Side', x: -50, y: 1e9 })
  expect(bob.mail.findLast(({ type }) => type === 'changes')).toMatchObject({
    things: [],
    moves: [{ id, on: 'map:Side', x: 60, y: 716, angle: 270 }],
  })
  expect(bob.view().carried).toEqual([])
})

test('a discarded token goes back to its supply, and a removed one does not', () => {
  const { ada, bob } = game()
  ada.act('supply:Crown', 'create')
  ada.act('map:Side', 'create/Crown')
  expect(ada.act('supply:Crown', 'create')).toBe('There is no Crown left.')
  ada.act(ada.top(), 'discard')
  ada.act(ada.top(), 'remove')
  expect([bob.pieces(), bob.thing('supply:Crown').left]).toEqual([[], 1])
  ada.act('map:Board', 'create/Pawn')
  expect([bob.top().border, bob.thing('supply:Pawn:Bob').left]).toEqual(['#e5484d', 1])
  expect(ada.act('supply:Pawn:Bob', 'create')).toBe('That is no longer there.')
})

test('a named roll throws each of its dice, and every side comes up', () => {
  const { ada, bob } = game()
  const seen = new Set()
  for (let turn = 0; turn < 30; turn++) {
    ada.act('roll:All', 'roll')
    for (const { name } of bob.thing('roll:All').result) seen.add(name)
  }
  expect([...seen].sort((a, b) => a.localeCompare(b))).toEqual(['1', '2', '3', '4', '5', '6', 'Heads', 'Tails'])
  expect(bob.log().at(-1)).toMatch(/^Ada rolled All: \d, \d, (Heads|Tails) \(total \d+\)\.$/)
})

test('a counter is added to and subtracted from, within its limits', () => {
  const { ada, bob } = game()
  expect(ada.act('counter:Round', 'subtract/1')).toBe('Round cannot go below 1.')
  expect(ada.act('counter:Round', 'adjust', { amount: 0.5 })).toBe('A counter changes by a whole number.')
  ada.act('counter:Round', 'add/10')
  ada.act('counter:Round', 'adjust', { amount: -4 })
  expect([bob.thing('counter:Round').value, bob.log().at(-1)]).toEqual([7, 'Ada changed Round from 11 to 7.'])
})

test('undo takes back one change at a time, and everyone is told', () => {
  const { ada, bob } = game()
  ada.act('supply:Crown', 'create', BOARD)
  const placed = bob.pieces()
  ada.act(ada.top(), 'remove')
  ada.act('game', 'undo')
  expect([bob.pieces(), bob.view().notice.text]).toEqual([placed, 'Ada undid: Ada removed Crown from the game.'])
  ada.act('game', 'undo')
  expect([bob.pieces(), bob.thing('supply:Crown').left]).toEqual([[], 2])
  expect(ada.act('game', 'undo')).toBe('You have no change to undo.')
})

describe('scripts', () => {
  const scripted = (scripts, setUp) => game(universeOf(SMALL, { scripts, setUp }))

  test('add actions and listeners, whose work is undone with the change that caused it', () => {
    const { ada, bob } = scripted(
      {
        after: { count: (edit) => edit.perform('counter:Round', 'add/1') },
        actions: {
          sweep: (edit) => edit.each(edit.find({ kind: 'token' }), (e, id) => e.set(id, { on: 'mat:Hand:Bob' })),
        },
      },
      (edit) =>
        edit
          .addListener({ on: { kind: 'token' }, property: 'angle', after: 'count' })
          .addAction({ on: 'game', key: 'tidy/sweep', label: 'Sweep', hotkey: 'q', script: 'sweep' }),
    )
    expect(menuOf(bob.view(), 'game')).toContainEqual({
      key: 'tidy/sweep',
      label: 'Sweep',
      hotkey: 'q',
      description: null,
    })
    ada.act('supply:Cube', 'create')
    const round = bob.thing('counter:Round').value
    ada.act(ada.top(), 'rotate/right')
    expect(bob.log().slice(-2)).toEqual(['Ada rotated Cube.', `Ada changed Round from ${round} to ${round + 1}.`])
    ada.act('game', 'undo')
    expect(bob.thing('counter:Round').value).toBe(round)
    ada.act('game', 'tidy/sweep')
    expect([names(ada), names(bob), bob.log().at(-1)]).toEqual([[], ['Cube'], 'Ada chose Sweep.'])
  })

  test.each([
    [(edit) => edit.refuse('Not yet.'), 'Not yet.'],
    [(edit, { id, to }) => edit.set(id, { faceUp: !to }), 'these listeners keep setting each other off: oops.'],
    [(edit, { id }) => edit.perform(id, 'fly'), "failed. perform: a card has no action 'fly'."],
  ])('that refuse, loop or fail change nothing and name no card (%#)', (oops, words) => {
    const { ada, bob } = scripted({ after: { oops } }, (edit) =>
      edit.perform('deck:Spells', 'draw').addListener({ on: { kind: 'card' }, property: 'faceUp', after: 'oops' }),
    )
    const heard = bob.mail.length
    expect(ada.act(ada.top(), 'flip')).toContain(words)
    expect([bob.mail.length, ada.top().side]).toEqual([heard, 'back'])
  })
})
