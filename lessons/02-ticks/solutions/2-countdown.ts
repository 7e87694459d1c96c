import { bigBang } from 'teachpack'
import { emptyScene, type Image, overlay, text } from 'teachpack/image'

/** The seconds that are left. */
export type Countdown = number

/** Some words on the launch screen. */
function screen(words: string): Image {
  return overlay(text(words, 32, 'gold'), emptyScene(160, 100, 'black'))
}

export default bigBang<Countdown>(5, {
  toDraw: (seconds) => screen(String(seconds)),
  onTick: (seconds) => seconds - 1,
  tickRate: 1,
  stopWhen: (seconds) => seconds === 0,
  lastPicture: () => screen('Lift off!'),
})
