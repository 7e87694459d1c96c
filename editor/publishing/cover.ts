// A game's picture in the gallery: its cover.png, what the stage shows, or else what its world first draws.
import * as E from 'fp-ts/lib/Either.js'
import { beside } from '../../core/text/paths.js'
import { make } from '../../world/browser/dom.js'
import { compile } from '../compiling/compile.js'
import { coverScale } from '../project/publishing.js'
import { Seat } from '../running/world/seat.js'
import type { Files } from '../settings.js'

const PATIENCE_MS = 8000

/** A PNG in base64, or undefined if there is nothing to show. */
export async function coverOf(files: Files, world: string | undefined, universe = ''): Promise<string | undefined> {
  const own = files.get(beside(world ?? universe, 'cover.png'))
  if (own instanceof Uint8Array) return scaled(await createImageBitmap(new Blob([own.slice()])))
  const showing = document.querySelector<HTMLCanvasElement>('.stage canvas')
  if (world === undefined) return undefined
  return showing !== null && showing.width > 0 ? scaled(showing) : firstPicture(files, world)
}

function scaled(picture: ImageBitmap | HTMLCanvasElement): string | undefined {
  const scale = coverScale(picture)
  const [width, height] = [picture.width, picture.height].map((side) => Math.max(1, Math.floor(side * scale)))
  const canvas = make('canvas', { width, height })
  canvas.getContext('2d')?.drawImage(picture, 0, 0, canvas.width, canvas.height)
  return canvas.toDataURL().split(',')[1]
}

async function firstPicture(files: Files, world: string): Promise<string | undefined> {
  const life = new AbortController()
  const parcel = await compile(files, world, life.signal)
  if (E.isLeft(parcel)) return undefined
  return new Promise<string | undefined>((resolve) => {
    const failed = (): void => resolve(undefined)
    const shown = (): void => resolve(scaled(seat.element.querySelector('canvas') as HTMLCanvasElement))
    const seat: Seat = new Seat(parcel.right, { failed, shown }, life.signal)
    seat.element.className = 'offstage'
    document.body.append(seat.element)
    life.signal.addEventListener('abort', () => {
      seat.close()
      seat.element.remove()
    })
    setTimeout(failed, PATIENCE_MS)
    seat
      .play({ name: 'Player', which: 0, isBot: true, destination: undefined })
      .then((problem) => problem && failed(), failed)
  }).finally(() => life.abort())
}
