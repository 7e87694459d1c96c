import * as E from 'fp-ts/lib/Either.js'
import { type Image, kindOf } from '../core/kind.js'
import { answerTo, type Call, producedWrong } from '../core/program/call.js'
import type { Fault } from '../core/program/fault.js'
import type { World } from './program.js'
import type { WorldMoment } from './step.js'

/** The picture of a world at `moment`. */
export function drawWorld<S, In, Out>(world: World<S, In, Out>, moment: WorldMoment<S>): E.Either<Fault, Image> {
  const { toDraw, lastPicture } = world.clauses
  const [clause, handler] =
    moment.status === 'stopped' && lastPicture ? ['lastPicture', lastPicture] : ['toDraw', toDraw]
  const call: Call = { program: world, clause, handler, args: [moment.state] }
  const [picture] = answerTo(call, moment.seed)
  return E.flatMap(picture, (image) =>
    kindOf(image) === 'Image' ? E.right(image as Image) : E.left(producedWrong(call, 'an image', image)),
  )
}
