import { bigBang } from 'teachpack'
import { emptyScene, type Image, overlay, text } from 'teachpack/image'

/** The seconds that are left. */
export type Countdown = number

/** Some words on the launch screen. */
function screen(words: string): Image {
  return overlay(text(words, 32, 'gold'), emptyScene(160, 100, 'black'))
}

// Count down from 5, one number each second. At 0, stop and show screen('Lift off!').
export default bigBang<Countdown>(5, {
  toDraw: (seconds) => screen(String(seconds)),
})
