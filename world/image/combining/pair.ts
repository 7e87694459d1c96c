// The arithmetic of putting two pictures together.
import { isNear } from '../values/geometry.js'
import { makePicture, type Pair, type Picture } from '../values/picture.js'

/**
 * `front` over `back`, with the corner of `back` (dx, dy) away from the corner of `front`.
 * The box grows to hold both, and the pinhole is that of the picture that `keep` names.
 */
export function join(
  relation: Pair['relation'],
  front: Picture,
  dx: number,
  dy: number,
  back: Picture,
  keep: 'front' | 'back',
): Picture {
  const [frontX, frontY, backX, backY] = [Math.max(0, -dx), Math.max(0, -dy), Math.max(0, dx), Math.max(0, dy)]
  const [{ pinhole }, x, y] = keep === 'front' ? [front, frontX, frontY] : [back, backX, backY]

  // Side by side, the baseline is that of the picture with more room under its own. Otherwise it is the lower one.
  const [frontLine, backLine] = [front.baseline + frontY, back.baseline + backY]
  const extraRoom = relation === 'beside' ? front.height - front.baseline - (back.height - back.baseline) : 0
  const baseline = isNear(extraRoom, 0) ? Math.max(frontLine, backLine) : extraRoom > 0 ? frontLine : backLine

  return makePicture(
    { type: 'pair', relation, front, frontX, frontY, back, backX, backY },
    {
      width: Math.max(front.width + frontX, back.width + backX),
      height: Math.max(front.height + frontY, back.height + backY),
      baseline,
      pinhole: pinhole && { x: pinhole.x + x, y: pinhole.y + y },
      spill: Math.max(front.spill, back.spill),
    },
  )
}

/** The `width` by `height` part of `content` whose top left corner is at (x, y). */
export function cut(x: number, y: number, width: number, height: number, content: Picture): Picture {
  const { baseline, pinhole } = content
  return makePicture(
    { type: 'crop', content, x: 0 - x, y: 0 - y },
    { width, height, baseline: Math.min(height, baseline), pinhole: pinhole && { x: pinhole.x - x, y: pinhole.y - y } },
  )
}

/** `scene` with `addition` drawn on it at (x, y). Only the addition is cut to the scene's box. */
export function drawOn(scene: Picture, addition: Picture, x: number, y: number): Picture {
  const front = cut(-x, -y, scene.width, scene.height, addition)
  return makePicture(
    { type: 'pair', relation: 'over', front, frontX: 0, frontY: 0, back: scene, backX: 0, backY: 0 },
    scene,
  )
}
