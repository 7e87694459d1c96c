import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { deepFreeze } from '../../core/program/freeze.js'
import { actionsOf, changesBetween, editModel, findObjects, GAME, makeModel, propertiesOf } from './index.js'
import { EMPTY, entriesOf, fromEntries, lookUp, store } from './trie.js'

const scripts = {
  before: {
    atMostTen: (_edit, { to }) => Math.min(to, 10),
    never: (edit) => edit.refuse('Not allowed.'),
    forgetful: () => {},
  },
  after: {
    score: (edit, { to }) => edit.set('track', { space: edit.get('track', 'space') + (to === 'red' ? 1 : -1) }),
    flipBack: (edit) => edit.set('marker', { side: edit.get('marker', 'side') === 'red' ? 'blue' : 'red' }),
    countDown: (edit, { id, to }) => (to > 0 ? edit.set(id, { space: to - 1 }) : edit),
    record: (edit) => edit.set(GAME, { seen: [...edit.get(GAME, 'seen'), edit.get('track', 'space')] }),
    twoSteps: (edit) => edit.defer((held) => held.set('track', { space: 1 }).set('track', { space: 2 })),
    forgetful: (edit) => void edit.set(GAME, { lost: true }),
  },
  actions: { turn: (edit, { id, input }) => edit.set(id, { angle: input }) },
}

const attempt = (model, work) => editModel(deepFreeze(model), scripts, work)
const edited = (model, work) => attempt(model, work).right.model
const BOARD = edited(makeModel({ seen: [] }), (edit) =>
  edit.add('marker', { kind: 'marker', side: 'blue' }).add('track', { space: 0 }),
)
const SCORING = { on: 'marker', property: 'side', after: 'score' }
const RECORDING = { on: 'track', after: 'record' }
const flip = (edit) => edit.set('marker', { side: 'red' })
const space = (model) => propertiesOf(model, 'track').space

describe('objects', () => {
  test('an edit leaves the old model as it was', () => {
    expect(propertiesOf(edited(BOARD, flip), 'marker')).toEqual({ kind: 'marker', side: 'red' })
    expect(propertiesOf(BOARD, 'marker').side).toBe('blue')
  })

  test('revert takes back one edit, keeps a later one, and sets off no listener', () => {
    const earlier = edited(BOARD, (edit) => edit.add('old', { n: 1 }).addListener(SCORING))
    const later = edited(earlier, (edit) =>
      flip(edit).remove('old').add('new', {}).addAction({ on: 'marker', key: 'turn', script: 'turn' }),
    )
    const lastly = (edit) => edit.set('marker', { angle: 90 })
    const reverted = edited(edited(later, lastly), (edit) => edit.revert(earlier, later))
    expect(reverted.objects).toEqual(edited(earlier, lastly).objects)
  })

  test('a fresh id is not given again once its object is gone', () => {
    edited(BOARD, (edit) => {
      expect(edit.add(edit.freshId, {}).remove(edit.freshId).freshId).not.toBe(edit.freshId)
      return edit
    })
  })

  test('names that JavaScript objects inherit are ordinary names', () => {
    const model = edited(BOARD, (edit) => edit.add('__proto__', { ['__proto__']: 1 }))
    expect(findObjects(model, { ['__proto__']: 1, constructor: undefined })).toEqual(['__proto__'])
  })

  test.each([
    [(edit) => edit.set('markr', {}), "set: expects the id of an object, but was given 'markr'."],
    [(edit) => edit.set('marker', 'side', 'red'), 'set: expects properties, such as { fired: true }, as its second'],
    [(edit) => edit.set('track', { space: NaN }), 'set: At properties.space, expected JSON data'],
    [(edit) => edit.add('track', {}), 'add: expects an id that is not in use'],
    [(edit) => edit.addListener({ on: 'track', after: 'scroe' }), "'scroe' in scripts.after. There is 'score'."],
    [(edit) => edit.addListener({ on: 'track', after: scripts.after.score }), 'expects after to be a string'],
    [(edit) => flip(edit.addListener({ on: 'marker', after: 'forgetful' })), 'forgetful to produce the next edit'],
    [(edit) => flip(edit.addListener({ on: 'marker', before: 'forgetful' })), 'forgetful to produce the value'],
    [(edit) => edit.perform('track', 'fly'), "perform: 'track' has no action 'fly'. It has none."],
  ])('mistake %# is named', (work, words) => expect(() => attempt(BOARD, work)).toThrow(words))
})

describe('listeners', () => {
  test('flipping a marker moves the score, even after a trip through JSON, until the listener is removed', () => {
    const listening = JSON.parse(JSON.stringify(edited(BOARD, (edit) => edit.addListener(SCORING))))
    expect(space(edited(listening, flip))).toBe(1)
    expect(space(edited(listening, (edit) => flip(edit.removeListener(SCORING))))).toBe(0)
    expect(space(edited(listening, (edit) => edit.set('marker', { side: 'blue', other: 1 })))).toBe(0)
  })

  test('a listener on a query hears objects that are added later, and their removal', () => {
    const { notices } = attempt(BOARD, (edit) =>
      edit
        .addListener({ on: { kind: 'gun' }, property: 'fired', view: 'map' })
        .add('gun', { kind: 'gun', fired: false })
        .set('marker', { fired: true })
        .remove('gun'),
    ).right
    expect(notices).toEqual([
      { view: 'map', id: 'gun', property: 'fired', from: undefined, to: false },
      { view: 'map', id: 'gun', property: 'fired', from: false, to: undefined },
    ])
  })

  test('a before-listener alters a change', () => {
    const capped = (edit) => edit.addListener({ on: 'track', before: 'atMostTen' }).set('track', { space: 99 })
    expect(space(edited(BOARD, capped))).toBe(10)
  })

  test('a refusal deep in a cascade undoes all of it', () => {
    const result = attempt(BOARD, (edit) =>
      flip(edit.addListener(SCORING).addListener({ on: 'track', before: 'never' })),
    )
    expect(result.left).toMatchObject({ reason: 'Not allowed.', chain: [{ script: 'score' }, { script: 'never' }] })
  })

  test('a frozen object changes in silence, and is still found', () => {
    const silent = edited(BOARD, (edit) => flip(edit.addListener(SCORING).freeze('marker')).thaw('marker'))
    expect([space(silent), findObjects(silent, { side: 'red' })]).toEqual([0, ['marker']])
    expect(space(edited(silent, (edit) => edit.set('marker', { side: 'blue' })))).toBe(-1)
  })

  test('deferred listeners run once the listener that deferred them has finished', () => {
    const seen = (work) =>
      propertiesOf(
        edited(BOARD, (edit) => work(edit.addListener(RECORDING))),
        GAME,
      ).seen
    expect(seen((edit) => edit.set('track', { space: 1 }).set('track', { space: 2 }))).toEqual([1, 2])
    expect(seen((edit) => flip(edit.addListener({ on: 'marker', after: 'twoSteps' })))).toEqual([2, 2])
  })

  test.each([flip, (edit) => edit.defer(flip)])('a loop is stopped and named (%#)', (start) => {
    const looping = edited(BOARD, (edit) => edit.addListener(SCORING).addListener({ on: 'track', after: 'flipBack' }))
    expect(attempt(looping, start).left).toEqual({
      type: 'loop',
      reason:
        'These listeners set each other off without end: ' +
        'score (side of marker) → flipBack (space of track) → score (side of marker)',
      chain: [
        { script: 'score', id: 'marker', property: 'side' },
        { script: 'flipBack', id: 'track', property: 'space' },
      ],
    })
  })

  test('a cascade that comes back to itself but ends is no loop', () => {
    const counting = (edit) => edit.addListener({ on: 'track', after: 'countDown' }).set('track', { space: 150 })
    expect(space(edited(BOARD, counting))).toBe(0)
  })
})

describe('actions', () => {
  const TURN = { on: { kind: 'marker' }, key: 'rotate/to', hotkey: 'r', label: 'Turn', script: 'turn' }
  const model = edited(BOARD, (edit) => edit.addAction(TURN).addAction({ ...TURN, on: { side: 'blue' }, key: 'blue' }))
  const keys = (...args) => actionsOf(...args).map(({ key }) => key)

  test('are offered while their query matches, and run their script', () => {
    expect(keys(model, 'marker')).toEqual(['rotate/to', 'blue'])
    expect(keys(edited(model, flip), 'marker')).toEqual(['rotate/to'])
    const turned = edited(model, (edit) => edit.perform('marker', 'rotate/to', 90))
    expect(changesBetween(model, turned)).toEqual([{ id: 'marker', property: 'angle', from: undefined, to: 90 }])
  })

  test("an object's own action takes the place of a shared one", () => {
    const own = edited(model, (edit) => edit.addAction({ ...TURN, on: 'marker', label: 'Spin' }))
    expect(actionsOf(own, 'marker').map(({ label }) => label)).toEqual(['Spin', 'Turn'])
  })

  test('do not give away a property that is not known', () => {
    expect(keys(model, 'marker', ['kind'])).toEqual(['rotate/to'])
  })
})

describe('against a plain scan', () => {
  const value = fc.constantFrom(undefined, null, 1, '1', '', ',', true, [1], { a: 1, b: 2 }, { b: 2, a: 1 })
  const properties = fc.dictionary(fc.constantFrom('a', 'b', 'c'), value, { noNullPrototype: true })
  const step = fc.record({
    id: fc.nat(40).map(String),
    set: fc.option(properties),
    query: properties,
    goBack: fc.nat(12),
  })
  const text = (one) => JSON.stringify(one, ['a', 'b', 'c'])

  test('queries and differences agree, on any model in the history', () => {
    const agrees = (steps) => {
      const history = [{ model: makeModel(), plain: new Map([[GAME, {}]]) }]
      for (const { id, set, query, goBack } of steps) {
        const old = history.at(goBack === 0 && history.length > 3 ? -3 : -1)
        const model = edited(old.model, (edit) => {
          if (set === null) return old.plain.has(id) ? edit.remove(id) : edit
          return old.plain.has(id) ? edit.set(id, set) : edit.add(id, set)
        })
        const plain = new Map(old.plain)
        if (set === null) plain.delete(id)
        else plain.set(id, { ...plain.get(id), ...set })
        history.push({ model, plain })

        const fits = (one) => Object.keys(query).every((name) => text(plain.get(one)[name]) === text(query[name]))
        expect(findObjects(model, query)).toEqual([...plain.keys()].filter(fits))
        const differs = (name) => text(old.plain.get(id)?.[name]) !== text(plain.get(id)?.[name])
        const changed = changesBetween(old.model, model).map((change) => `${change.id}.${change.property}`)
        expect(changed.sort()).toEqual(['a', 'b', 'c'].filter(differs).map((name) => `${id}.${name}`))
      }
    }
    fc.assert(fc.property(fc.array(step, { maxLength: 150, size: 'max' }), agrees), { seed: 9, numRuns: 25 })
  })

  test('a trie holds what a Map holds, in a shape that does not depend on its past', () => {
    const entry = fc.tuple(fc.nat(300).map(String), fc.option(fc.nat(), { nil: undefined, freq: 2 }))
    const agrees = (entries) => {
      const trie = entries.reduce((old, [key, one]) => store(old, key, one), EMPTY)
      const kept = [...new Map(entries)].filter(([, one]) => one !== undefined)
      expect(new Map(entriesOf(trie))).toEqual(new Map(kept))
      expect(kept.map(([key]) => [key, lookUp(trie, key)])).toEqual(kept)
      expect(trie).toEqual(fromEntries(kept))
    }
    fc.assert(fc.property(fc.array(entry, { maxLength: 800, size: 'max' }), agrees), { seed: 9, numRuns: 40 })
  })
})
