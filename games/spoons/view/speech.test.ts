import { makePackage } from 'teachpack'
import { emptyImage } from 'teachpack/image'
import { referee } from 'teachpack/referee'
import { simulate } from 'teachpack/testing'
import { expect, test } from 'vitest'
import bot from '../bot'
import { spoons } from '../rules/protocol'
import universe, { spoonsRules } from '../universe'
import world from '../world'
import { FIRST_SCREEN, hear } from './screen'
import { changeInWords } from './speech'

const HANDS = ['QC AC AD AH', 'QD QH KC KD', 'QS KH KS AS']

/** What Ada is told from the deal on, with urgent words in brackets. A press is such as 'Ada 1', or 'Bob leaves'. */
function heardByAda(...presses) {
  const rules = spoonsRules()
  const players = HANDS.map((hand, seat) => ({ seat, hand: hand.split(' '), waiting: null }))
  const deal = (seats, seed) => ({ ...rules.deal(seats, seed), round: { players, holders: [] } })
  const script = ['Bob r', 'Cy r', 'Ada \r', ...presses].map((each, at) => {
    const [, world, key] = /^(\w+) (.*)$/s.exec(each)
    return { at: (at + 1) / 10, world, ...(key === 'leaves' ? { leave: true } : { key }) }
  })
  const run = simulate(
    referee(spoons, { ...rules, deal }),
    { Ada: world, Bob: world, Cy: world },
    { script, delay: 0, ticks: 3 },
  )
  let screen = FIRST_SCREEN
  const heard = run.sentTo('Ada').map((news) => changeInWords(screen, (screen = hear(screen, news))))
  const spoken = heard.map((speech) => (speech.urgent ? `[${speech.urgent}]` : speech)).filter(Boolean)
  return spoken.slice(spoken.findIndex((words) => words.startsWith('Play!')))
}

test('a round is told as its changes, and nothing of the far side of the table', () => {
  expect(heardByAda('Ada 1', 'Bob 1', 'Bob d', 'Cy 4', 'Cy d', 'Ada d', 'Ada  ', 'Cy  ')).toEqual([
    'Play! You hold the queen of clubs, the ace of clubs, the ace of diamonds, the ace of hearts. Pass.',
    'Passed the queen of clubs.',
    'Pick up.',
    '[Four of a kind! Grab a spoon. Got the ace of spades. You hold ace, ace, ace, ace.]',
    'You have a spoon.',
    'Four of a kind! You had four aces. Bob has no spoon and gets a mark. Next round: press Enter. Pause: press P.',
  ])
})

test('a grab cuts in, and a bluff that is given up is told', () => {
  expect(heardByAda('Bob  ', 'Bob l').slice(1)).toEqual(['[Grab! Bob took a spoon.]', 'Bob let go. Pass.'])
})

test('a refusal, a pause and an absence are each told once', () => {
  expect(heardByAda('Ada d', 'Bob p', 'Bob p', 'Cy leaves').slice(1)).toEqual([
    'Pass a card before you pick one up.',
    'Paused. Any player can resume. Resume: press P. Give up: press W.',
    expect.stringMatching(/^Play! You hold .* Pass\.$/),
    'Cy is away.',
  ])
})

/** Ada has no eyes. She keeps the ranks that she last heard, and presses whatever key she was last told to. */
const listener = spoons.bigBang(
  { screen: FIRST_SCREEN, ranks: [], key: null, heard: [] },
  {
    toDraw: () => emptyImage,
    onReceive(ada, news) {
      const screen = hear(ada.screen, news)
      const speech = changeInWords(ada.screen, screen)
      const words = speech.urgent ?? speech
      const held = /You hold (.*?)\./.exec(words)?.[1].replace(/the | of \w+/g, '')
      const ranks = held?.split(', ') ?? ada.ranks
      const count = (rank) => ranks.filter((each) => each === rank).length
      const worst = ranks.indexOf(ranks.toSorted((a, b) => count(a) - count(b))[0])
      const cues = [
        [/Grab(!| a)/, ' '],
        [/Ready: press R/, 'r'],
        [/Next round/, '\r'],
        [/Pick up\.$/, 'd'],
        [/Pass\.$/, `${worst + 1}`],
      ]
      const key = cues.find(([cue]) => cue.test(words))?.[1] ?? ada.key
      return { screen, ranks, key, heard: words === '' ? ada.heard : [...ada.heard, words] }
    },
    onTick(ada) {
      const request = ada.key && world.clauses.onKey(ada.screen, ada.key).message
      return request ? makePackage({ ...ada, key: null }, request) : ada
    },
    tickRate: 1,
  },
)

test('a whole game with bots can be played by ear, in few words', () => {
  const until = (now) => now.worlds.Ada?.screen.table?.phase === 'over'
  const run = simulate(universe, { Ada: listener, Bot: bot, Bot2: bot }, { until, ticks: 20_000, seed: 1 })
  const { heard } = run.worlds.Ada
  expect(heard.at(-1)).toMatch(/wins?!/)
  expect(heard.join(' ')).toContain('You had four')
  expect(heard.join(' ')).not.toContain('The table is playing for you')
  expect(heard.join(' ').split(' ').length / heard.length).toBeLessThan(12)
})

test('H reads the whole table, each time', () => {
  const { Ada } = simulate(universe, { Ada: world }, { ticks: 2 }).worlds
  const once = world.clauses.onKey(Ada, 'h')
  expect(changeInWords(once, world.clauses.onKey(once, 'h')).urgent).toContain('1 at the table')
})
