import type { Image } from '../../core/kind.js'
import { describeImage } from '../image/drawing/describe.js'
import { drawImage } from '../image/drawing/render.js'
import { imageHeight, imageWidth } from '../image/values/sizes.js'
import type { Outlet } from './display.js'
import { makeNarrator } from './narrator.js'
import type { Painting, Screen } from './screen.js'
import type { Speaker } from './speaker.js'

export const paintingOf = (image: Image): Painting => ({
  width: imageWidth(image),
  height: imageHeight(image),
  paint: (context, ratio) => drawImage(context, image, ratio),
})

/** Paints on a screen in this thread, and narrates beside it. A world with no sound has no speaker. */
export function outletTo(screen: Screen, speaker?: Speaker): Outlet {
  const narrator = makeNarrator(screen.canvas)
  let shown: Image | undefined
  return {
    show(picture, aloud) {
      if (picture !== shown) screen.show(paintingOf((shown = picture)))
      narrator.describe(() => describeImage(picture), aloud)
    },
    say: (speech) => narrator.say(speech),
    play: (sounds) => speaker?.play(sounds),
    hush: () => speaker?.hush(),
  }
}
