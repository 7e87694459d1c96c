// A call of each public function that takes an object with names of our choosing. The type of each parameter is the one
// that the function declares, and classroom/public-names.test.ts lists the names in it.
import * as t from 'io-ts'
import { bigBang, padHandler, protocol, universe } from 'teachpack'
import { mount } from 'teachpack/browser'
import { emptyImage } from 'teachpack/image'
import { type Action, type Edit, editModel, GAME, type Listener, makeModel } from 'teachpack/model'
import { connect, serve, type ServeOptions } from 'teachpack/node'
import { continuous, limited, type Power, powerPlay, roundOrder, snatch, turnOrder } from 'teachpack/progression'
import { referee, tableCodecs } from 'teachpack/referee'
import { type Check, type Cue, exercise, explore, sequenceDiagram, simulate } from 'teachpack/testing'

/** The type of a function's second argument, and of its third. */
type Second<F extends (...given: never) => unknown> = Parameters<F>[1]
type Third<F extends (...given: never) => unknown> = Parameters<F>[2]

const WORLD = bigBang(0, { toDraw: () => emptyImage })
const WORLDS = { Ada: WORLD }
const UNIVERSE = universe(0, {})
const PROTOCOL = protocol(tableCodecs({ move: t.null, view: t.null }))
const editing = (work: (edit: Edit) => Edit): unknown => editModel(makeModel(), {}, work)

export const CALLS = {
  'clauses of bigBang': (clauses: Second<typeof bigBang<number>>) => bigBang(0, clauses),
  'clauses of universe': (clauses: Second<typeof universe<number>>) => universe(0, clauses),
  'clauses of padHandler': padHandler,
  'options of serve': (options: Second<typeof serve>) => serve(UNIVERSE, options),
  'limits of serve': (limits: ServeOptions['limits']) => serve(UNIVERSE, { limits }),
  'options of connect': (options: Second<typeof connect>) => connect(WORLD, options),
  'options of mount': (options: Third<typeof mount>) => mount(WORLD, new HTMLElement(), options),
  'options of simulate': (options: Third<typeof simulate<typeof UNIVERSE, typeof WORLDS>>) =>
    simulate(UNIVERSE, WORLDS, options),
  'fields of a cue': (cue: Cue<'Ada'>) => simulate(UNIVERSE, WORLDS, { script: [cue] }),
  'options of explore': (options: Third<typeof explore<typeof UNIVERSE, typeof WORLDS>>) =>
    explore(UNIVERSE, WORLDS, options),
  'options of sequenceDiagram': (options: Second<typeof sequenceDiagram>) => sequenceDiagram([], options),
  'fields of an exercise': exercise,
  'fields of a check': (check: Check<unknown>) => exercise({ title: 'Any', checks: [check] }),
  'rules of referee': (rules: Second<typeof referee<unknown, null, null>>) => referee(PROTOCOL, rules),
  'options of turnOrder': (options: Second<typeof turnOrder>) => turnOrder([], options),
  'options of roundOrder': (options: Second<typeof roundOrder>) => roundOrder([], options),
  'options of snatch': (options: Second<typeof snatch>) => snatch([], options),
  'options of limited': (options: Second<typeof limited>) => limited([], options),
  'options of continuous': (options: Second<typeof continuous>) => continuous([], options),
  'fields of an add-moves or take-moves power': (power: Extract<Power<string>, { type: 'add-moves' | 'take-moves' }>) =>
    powerPlay(turnOrder(['Ada']), { ...power, type: 'add-moves' }),
  'fields of a skip power': (power: Extract<Power<string>, { type: 'skip' }>) =>
    powerPlay(turnOrder(['Ada']), { ...power, type: 'skip' }),
  'fields of a listener': (listener: Listener) => editing((edit) => edit.addListener({ ...listener, on: GAME })),
  'fields of an action': (action: Action) => editing((edit) => edit.addAction({ ...action, on: GAME })),
}
