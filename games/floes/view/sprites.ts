// The pixel art. Each character of a drawing is one pixel, in the colour that the palette gives it.
import type { IWorld } from 'teachpack'
import { colorListToBitmap, type Image, pixelated } from 'teachpack/image'

type Palette = Readonly<Record<string, string>>

const PALETTE: Palette = { '#': '#141c30', w: '#ffffff', o: '#ff9f2e', '~': '#bfe9ff', y: '#ffd23f', f: '#ff8f6b' }

function sprite(drawing: string, palette: Palette = PALETTE): Image {
  const rows = drawing.trim().split(/\s+/)
  const pixels = rows.flatMap((row) => row.split('').map((mark) => palette[mark] ?? 'transparent'))
  return pixelated(colorListToBitmap(pixels, pixels.length / rows.length, rows.length))
}

const HEAD = `
  ....#####....
  ...#######...
  ..##ww#ww##..
  ..#ww#w#ww#..
  ..#wwoooww#..
  ..##wwoww##..
  ..sssssssss..`

const STANDING = `${HEAD}
  .##wwwwss###.
  ###wwwwssw###
  #.#wwwwwww#.#
  ..#wwwwwww#..
  ..##wwwww##..
  ...#######...
  ..ooo...ooo..`

const CHEERING = `${HEAD}
  ####wwwss####
  #.#wwwwssw#.#
  ..#wwwwwww#..
  ..#wwwwwww#..
  ..##wwwww##..
  ...#######...
  ...oo...oo...`

const SWIMMING = `${HEAD}
  ~##wwwwss###~
  .~~~~~~~~~~~.`

export type Poses = { readonly standing: Image; readonly cheering: Image; readonly swimming: Image }

function poses(scarf: string): Poses {
  const palette = { ...PALETTE, s: scarf }
  return {
    standing: sprite(STANDING, palette),
    cheering: sprite(CHEERING, palette),
    swimming: sprite(SWIMMING, palette),
  }
}

/** Nobody else is drawn with a gold scarf. */
export const MY_POSES: Poses = poses('#ffd23f')

const OTHERS = ['#ff5d73', '#3ddc97', '#b983ff', '#4cc9f0', '#ff8fd0', '#a3e635'].map(poses)

/** A world's penguin has the same scarf on everybody else's screen. */
export function posesOf(world: IWorld): Poses {
  const sum = world.split('').reduce((total, letter) => (31 * total + letter.charCodeAt(0)) % 1009, 0)
  return OTHERS[sum % OTHERS.length] ?? MY_POSES
}

export const FISH: Image = sprite(`
  ...ffff...f
  .fffffff.ff
  ff#ffffffff
  fffffffffff
  .fwwwwff.ff
  ...ffff...f`)

export const CROWN: Image = sprite(`
  y..y..y
  yy.y.yy
  yyyyyyy
  yyoyoyy`)

export const WAVE: Image = sprite(
  `
  ..~~.....~~..
  .~..~...~..~.
  ~....~~~....~`,
  { '~': '#3d92cc' },
)
