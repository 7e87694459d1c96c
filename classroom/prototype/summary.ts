// What a prototype holds, in words.
import { counted, printable } from '../../core/text/show.js'
import type { Area, Card, Counter, Deck, Die, Prototype, Roll, Token } from '../../games/tabletop/prototype.js'
import { cardsIn } from './format.js'
import { BILLION } from './parts.js'

export function summarize(prototype: Prototype): string {
  const section = <Part>(title: string, parts: readonly Part[], lines: (part: Part) => string | string[]): string[] =>
    parts.length === 0 ? [] : ['', title, ...parts.flatMap(lines).map((line) => `  ${line}`)]
  return [
    prototype.name,
    ...(prototype.description ? [oneLine(prototype.description)] : []),
    prototype.control === 'active' ? 'One player acts at a time.' : 'Everyone may act at once.',
    ...section('Maps', prototype.maps, area),
    ...section('Mats', prototype.mats, (mat) => `${area(mat)}, seen by ${mat.private ? 'its owner alone' : 'all'}`),
    ...section('Decks', prototype.decks, deck),
    ...section('Dice', prototype.dice, die),
    ...section('Rolls', prototype.rolls, roll),
    ...section('Counters', prototype.counters, counter),
    ...section('Tokens', prototype.tokens, token),
  ]
    .map(printable)
    .join('\n')
}

const oneLine = (text: string): string => text.replace(/\s+/g, ' ')
const phrases = (...all: readonly (string | false | null)[]): string => all.filter(Boolean).join(', ')

const area = ({ name, width, height, art }: Area): string =>
  `${name}: ${phrases(`${width}x${height}`, art ? `${art.picture} at ${art.x},${art.y}` : 'empty')}`

const DRAWN = { open: 'open to all', drawer: 'seen by its drawer', hidden: 'hidden on a mat' }

function deck(one: Deck): string[] {
  const { front = null, back = null } = one.cards[0] ?? {}
  const facts = phrases(
    `${counted(cardsIn(one), 'card')} of ${one.width}x${one.height}`,
    front && `fronts from ${front.picture}`,
    back && `backs from ${back.picture}`,
    `a drawn card is ${DRAWN[one.drawn]}`,
    one.reshuffles ? 'reshuffled when empty' : 'stays empty',
  )
  return [`${one.name}: ${facts}`, ...one.cards.map((each) => `  ${card(each)}`)]
}

function card({ name, copies, text, values, front, back }: Card): string {
  const facts = phrases(
    front && `front ${front.index + 1}`,
    back !== null && back.index > 0 && `back ${back.index + 1}`,
    ...Object.entries(values)
      .map(([key, value]) => `${key} ${value}`)
      .sort(),
  )
  return `${copies} x ${name}${facts && ` (${facts})`}${text && `: ${oneLine(text)}`}`
}

function die({ name, sides }: Die): string {
  const isPlain = sides.every(({ label }, at) => label === String(at + 1))
  const labels = isPlain ? '' : ` (${sides.map(({ label }) => label).join(', ')})`
  return `${name}: ${phrases(`${sides.length} sides${labels}`, sides[0]?.cell ? `faces from ${sides[0].cell.picture}` : null)}`
}

const roll = ({ name, dice }: Roll): string =>
  `${name}: ${phrases(...[...new Set(dice)].map((one) => `${dice.filter((other) => other === one).length} x ${one}`))}`

const counter = (one: Counter): string =>
  `${one.name}: ${phrases(
    one.perPlayer ? 'one for each player' : 'one for the game',
    one.private && 'private',
    `starts at ${one.start}`,
    one.min > -BILLION && `at least ${one.min}`,
    one.max < BILLION && `at most ${one.max}`,
  )}`

const token = ({ name, count, perPlayer, front, colour }: Token): string =>
  `${name}: ${phrases(`${count ?? 'unlimited'}${perPlayer ? ' for each player' : ''}`, front?.picture ?? colour)}`
