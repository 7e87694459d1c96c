// What a screen reader says. The sea never stands still, so it is told only what a player must act on.
import { floeAt, isOverloaded } from '../rules/ice'
import { penguinOf, secondsLeft } from '../rules/sea'
import type { Player } from './player'
import { floeInWords, headline, roundInWords, standingInWords, winnerInWords } from './words'

const HOW_TO_PLAY = "Press space to dive in, and then a floe's letter to swim to it."

/** All that the picture shows. */
export function sceneInWords(player: Player): string {
  const { sea } = player
  const news = sea.phase === 'podium' ? winnerInWords(sea) : headline(player)
  return [`${roundInWords(sea)}.`, news, standingInWords(player), ...sea.floes.map(floeInWords)].join(' ')
}

export function changeInWords(before: Player, now: Player): string | { readonly urgent: string } {
  const { sea, me } = now
  const [was, penguin] = [penguinOf(before.sea, me), penguinOf(sea, me)]
  if (penguin === undefined && (was !== undefined || before.me !== me)) return `You are watching. ${HOW_TO_PLAY}`

  if (sea.phase === 'podium')
    return before.sea.phase === 'podium' ? '' : `${winnerInWords(sea)} ${standingInWords(now)}`
  if (sea.phase === 'result') return before.sea.phase === 'result' ? '' : `${headline(now)} ${standingInWords(now)}`
  if (penguin === undefined) return ''

  if (was === undefined || before.sea.phase !== 'swimming') {
    const offers = sea.floes.map(({ letter, capacity, prize }) => `${letter} holds ${capacity}, pays ${prize}.`)
    return { urgent: [`${roundInWords(sea)}.`, ...offers].join(' ') }
  }
  const floe = floeAt(sea.floes, penguin)
  if (floe !== undefined && headline(now) !== headline(before))
    return isOverloaded(floe) ? { urgent: headline(now) } : floeInWords(floe)
  return secondsLeft(before.sea) > 5 && secondsLeft(sea) <= 5 ? '5 seconds.' : ''
}
