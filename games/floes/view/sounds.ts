// What is heard: a start, the last three seconds, the result and the winner.
import { melody, type Sound, soundEffect, tone, withVolume } from 'teachpack'
import { isOverloaded } from '../rules/ice'
import { penguinOf, secondsLeft } from '../rules/sea'
import type { Player } from './player'

const START = melody(tone('G4', 0.1), tone('C5', 0.2))
const BEEP = withVolume(0.5, tone('A5', 0.07, 'sine'))

export function soundsOf(before: Player, now: Player): readonly Sound[] {
  const { sea, me } = now
  if (sea.phase === before.sea.phase) {
    const isNewSecond = secondsLeft(sea) !== secondsLeft(before.sea)
    return sea.phase === 'swimming' && isNewSecond && secondsLeft(sea) <= 3 ? [BEEP] : []
  }
  switch (sea.phase) {
    case 'waiting':
      return []
    case 'swimming':
      return [START]
    case 'result': {
      // A player hears their own luck, and a watcher whether any floe sank.
      const penguin = penguinOf(sea, me)
      const isWet = penguin === undefined ? sea.floes.some(isOverloaded) : penguin.caught === 0
      return [soundEffect(isWet ? 'splash' : 'coin')]
    }
    case 'podium':
      return [soundEffect('win')]
  }
}
