// The game in words, for the screen and for a screen reader.
import { iworldName } from 'teachpack'
import { floeAt, isOverloaded } from '../rules/ice'
import type { Floe, Penguin, Sea } from '../rules/protocol'
import { leaders, penguinOf, placeOf, ROUNDS, TICKS } from '../rules/sea'
import type { Player } from './player'

const LONGEST_NAME = 14

export const RULES = ['Be on a floe when time is up.', 'Small floes pay more fish.', 'A floe that is too full sinks!']

/** Most people come in the middle of a game, so each round goes through the rules. */
export const reminder = (sea: Sea): string =>
  sea.phase === 'swimming' ? (RULES[Math.floor(RULES.length * (1 - sea.ticksLeft / TICKS.swimming))] ?? '') : ''

export function nameOf(penguin: Penguin): string {
  const letters = Array.from(iworldName(penguin.world))
  return letters.length <= LONGEST_NAME ? letters.join('') : `${letters.slice(0, LONGEST_NAME - 1).join('')}…`
}

export const roundInWords = (sea: Sea): string =>
  sea.phase === 'waiting' ? 'Floes' : `Round ${sea.round} of ${ROUNDS}`

export const floeInWords = ({ letter, load, capacity, prize }: Floe): string =>
  `Floe ${letter} has ${load} of ${capacity}, for ${prize} fish.`

export function winnerInWords(sea: Sea): string {
  const [first, second, third] = leaders(sea)
  if (first === undefined) return 'Nobody caught a fish.'
  if (second === undefined) return `${nameOf(first)} wins!`
  return third === undefined ? `${nameOf(first)} and ${nameOf(second)} win!` : `${leaders(sea).length} penguins win!`
}

/** The one thing that this player most needs to know now. */
export function headline({ sea, me }: Player): string {
  const penguin = penguinOf(sea, me)
  if (sea.phase === 'podium') return 'A new game starts soon.'
  if (penguin === undefined) return sea.phase === 'result' ? sinkingInWords(sea) : 'Tap the sea to dive in.'
  const floe = floeAt(sea.floes, penguin)
  if (sea.phase === 'result' && penguin.caught > 0) return `You caught ${penguin.caught} fish!`
  if (sea.phase === 'result') return floe === undefined ? 'No floe, no fish.' : `Splash! Floe ${floe.letter} sank.`
  const ahead = floeAt(sea.floes, penguin.goal)
  if (floe === undefined) return ahead === undefined ? 'Tap a floe to swim to it.' : `Off to floe ${ahead.letter}!`
  return isOverloaded(floe) ? `Floe ${floe.letter} is too full!` : `Floe ${floe.letter} holds, so far.`
}

function sinkingInWords(sea: Sea): string {
  const sunk = sea.floes.filter(isOverloaded).map(({ letter }) => letter)
  return sunk.length === 0 ? 'Every floe held.' : `${sunk.length === 1 ? 'Floe' : 'Floes'} ${sunk.join(', ')} sank.`
}

export function standingInWords({ sea, me }: Player): string {
  const penguin = penguinOf(sea, me)
  const crowd = sea.penguins.length
  if (penguin === undefined) return `You are watching, and ${crowd} ${crowd === 1 ? 'is' : 'are'} playing.`
  return `You have ${penguin.fish} fish, in place ${placeOf(sea, penguin)} of ${crowd}.`
}
