// A game's picture in the gallery: its cover.png, or else what its world first draws. That runs here, never on the server.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { createCanvas } from '#image-platform'
import * as E from 'fp-ts/lib/Either.js'
import { loadDefault } from '../../../compile/node/load.js'
import { type Image, kindOf } from '../../../core/kind.js'
import { guardLoops } from '../../../core/program/guard.js'
import { liveSeed } from '../../../core/program/seed.js'
import { coverScale } from '../../../editor/project/publishing.js'
import { drawWorld } from '../../../world/draw.js'
import { isManyWorlds } from '../../../world/extras/ready-made.js'
import { drawImage } from '../../../world/image/drawing/render.js'
import { bitmapFile, imageHeight, imageWidth } from '../../../world/image/index.js'
import { isWorld } from '../../../world/program.js'
import { startWorld } from '../../../world/step.js'
import type { Game } from '../../games/find.js'

const MOST_SECONDS = 2

/** A PNG in base64. It rejects if the world cannot be drawn here. */
export async function coverOf(game: Game): Promise<string | undefined> {
  const file = join(game.folder, 'cover.png')
  const image = game.single === undefined && existsSync(file) ? bitmapFile(file) : await firstPicture(game.world)
  if (image === undefined) return undefined
  const size = { width: imageWidth(image), height: imageHeight(image) }
  const scale = coverScale(size)
  const canvas = createCanvas(Math.max(1, Math.floor(size.width * scale)), Math.max(1, Math.floor(size.height * scale)))
  const context = canvas.getContext('2d') as CanvasRenderingContext2D
  context.fillStyle = 'white'
  context.fillRect(0, 0, canvas.width, canvas.height)
  drawImage(context, image, scale)
  return canvas.toDataURL().split(',')[1]
}

async function firstPicture(file: string | undefined): Promise<Image | undefined> {
  if (file === undefined) return undefined
  guardLoops(MOST_SECONDS)
  const program = await loadDefault(file)
  if (kindOf(program) === 'Image') return program as Image
  const world = isManyWorlds(program) ? program.worlds[0] : program
  if (!isWorld(world)) throw new Error('Its default export is not a world or an image.')
  const picture = E.flatMap(startWorld(world, liveSeed()), ({ moment }) => drawWorld(world, moment))
  if (E.isLeft(picture)) throw new Error(picture.left.message)
  return picture.right
}
