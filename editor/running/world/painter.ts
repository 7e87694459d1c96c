// Paints a world's pictures in its worker, since an image cannot be posted, and sends the pixels to the editor.
import { createCanvas, onAssetLoaded } from '#image-platform'
import type { Image } from '../../../core/kind.js'
import type { Outlet } from '../../../world/browser/display.js'
import { inPixels, sameSize, sceneFor, type Size } from '../../../world/browser/fit.js'
import type { Outline } from '../../../world/browser/outline.js'
import { paintingOf } from '../../../world/browser/outlet.js'
import { describeImage } from '../../../world/image/drawing/describe.js'
import type { Remote } from '../../sandbox/calls.js'
import type { WorldEditor } from './calls.js'

export interface Painter extends Outlet {
  size(): Size
  /** Paints the same picture again for a screen that has this many pixels to a unit. */
  paintAt(ratio: number): void
  describe(): string
}

/** Until the screen has said how large it shows a scene, a huge one gets only this many pixels across. */
const LONGEST_SIDE = 4096

export function makePainter(
  outline: Outline,
  firstRatio: number,
  editor: Remote<WorldEditor>,
  failed: (error: unknown) => void,
): Painter {
  const canvas = createCanvas(1, 1)
  let wanted = firstRatio
  let picture: Image | undefined
  let scene: Size | undefined

  function paint(aloud = false): void {
    const context = canvas.getContext('2d')
    if (picture === undefined || context === null) return
    const painting = paintingOf(picture)
    scene = sceneFor(outline, painting, scene)
    const ratio = Math.min(wanted, LONGEST_SIDE / Math.max(scene.width, scene.height))
    const pixels = inPixels(scene, ratio)
    if (!sameSize(canvas, pixels)) Object.assign(canvas, pixels)
    try {
      painting.paint(context, ratio)
    } catch (error) {
      picture = undefined
      return failed(error)
    }
    const bitmap = (canvas as unknown as OffscreenCanvas).transferToImageBitmap()
    void editor.show.asEvent({ ...scene, bitmap, ratio }, aloud).then(() => bitmap.close())
  }
  onAssetLoaded(() => paint())

  return {
    show(image, aloud) {
      if (image === picture) return
      picture = image
      paint(aloud)
    },
    say: (speech) => void (speech === '' || editor.say.asEvent(speech)),
    play: (sounds) => void editor.play.asEvent(sounds),
    hush: () => void editor.hush.asEvent(),
    size: () => scene ?? { width: 1, height: 1 },
    paintAt(ratio) {
      wanted = ratio
      paint()
    },
    describe: () => (picture === undefined ? '' : describeImage(picture)),
  }
}
