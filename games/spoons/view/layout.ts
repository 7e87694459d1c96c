// Where things go. The table is laid out at a size that suits the shape of the screen, and then zoomed to fill it.

export type Spot = { readonly x: number; readonly y: number }

/** A phone held upright, a laptop, and a phone held sideways; or anything shaped like them. */
export type Shape = 'tall' | 'wide' | 'low'

export type Layout = {
  readonly shape: Shape
  readonly zoom: number
  /** The size of the whole picture, before it is zoomed. */
  readonly page: { readonly width: number; readonly height: number }
  /** The part of it that the table has. The main buttons are below that, or on a low screen to its right. */
  readonly width: number
  readonly height: number
  /** The height of a button, and the width of a card in one's own hand. */
  readonly button: number
  readonly card: number
  /** The other seats lie between these heights. Below them is one's own corner of the table. */
  readonly top: number
  readonly bottom: number
}

export const BADGE = { width: 98, height: 68 } as const
const GAP = 7

/** The width of the column of buttons on a low screen. */
export const COLUMN = 156

/** The least height on the screen, in pixels, that a finger is sure to hit. */
const FINGER = 44

const clamp = (low: number, value: number, high: number): number => Math.max(low, Math.min(value, high))

/** The layout for a screen of this size. With no hand to show, the others get more room. */
export function layOut(screenWidth: number, screenHeight: number, hasHand: boolean): Layout {
  const ratio = Math.max(1, screenWidth) / Math.max(1, screenHeight)
  const shape = ratio < 0.9 ? 'tall' : screenHeight < 450 ? 'low' : 'wide'
  const page = pageFor(shape, ratio)
  const zoom = Math.max(0.1, Math.min(screenWidth / page.width, screenHeight / page.height))
  const button = clamp(FINGER, Math.ceil(FINGER / zoom), 70)
  const card = { tall: 72, wide: 88, low: 56 }[shape]
  const [width, height] = shape === 'low' ? [page.width - COLUMN, page.height] : [page.width, page.height - button - 8]
  const bottom = height - (hasHand ? 66 + card * 1.4 : 66)
  return { shape, zoom, page, width, height, button, card, top: button + 6, bottom }
}

function pageFor(shape: Shape, ratio: number): Layout['page'] {
  if (shape === 'low') return { width: Math.round(clamp(640, 360 * ratio, 1000)), height: 360 }
  if (shape === 'wide') return { width: Math.round(clamp(700, 640 * ratio, 1360)), height: 640 }
  const width = Math.round(clamp(420, 660 * ratio, 600))
  return { width, height: Math.round(clamp(660, width / ratio, 900)) }
}

/** The centre and the size of the free part of the table. */
export type Middle = Spot & { readonly width: number; readonly height: number }

/** Where `count` other seats go, from one's right hand round to one's left; and how much to enlarge their badges. */
export function seatSpots(layout: Layout, count: number): { spots: readonly Spot[]; size: number; middle: Middle } {
  const { width, top, bottom, shape } = layout
  const wanted = {
    tall: Math.ceil((count - 1) / 3) + Math.floor(count / 13),
    wide: Math.round(count / 4),
    low: count > 9 ? 2 : 1,
  }
  const onEachSide = Math.min(Math.floor(count / 2), wanted[shape])
  const onTop = count - 2 * onEachSide
  const fitsAcross = width / Math.max(onTop, 4) / (BADGE.width + GAP)
  const fitsDown = (bottom - top) / (onEachSide + 1) / (BADGE.height + GAP)
  const size = Math.min(shape === 'low' ? 1 : 1.5, count === 1 ? Infinity : fitsAcross, fitsDown)

  const across = (BADGE.width + GAP) * size
  const down = (BADGE.height + GAP) * size
  const margin = Math.max(across / 2, shape === 'wide' ? width * 0.11 : 0)
  const step = Math.min(across * 1.5, Math.max(across, (width - 3 * margin) / Math.max(1, onTop)))
  const row = Array.from({ length: onTop }, (_, at) => ({
    x: width / 2 + ((onTop - 1) / 2 - at) * step,
    y: top + down / 2,
  }))
  const heights = Array.from(
    { length: onEachSide },
    (_, at) => top + down + ((at + 0.5) * (bottom - top - down)) / onEachSide,
  )
  const spots = [
    ...heights.toReversed().map((y) => ({ x: width - margin, y })),
    ...row,
    ...heights.map((y) => ({ x: margin, y })),
  ]
  const free = onEachSide === 0 ? width - 60 : width - 2 * margin - across - 10
  const middle = { x: width / 2, y: (top + down + bottom) / 2, width: Math.min(free, 560), height: bottom - top - down }
  return { spots, size, middle }
}
