// Where things go. The table is laid out at a size that suits the shape of the screen, and then zoomed to fill it.

export type Spot = { readonly x: number; readonly y: number }

export type Layout = {
  readonly width: number
  readonly height: number
  readonly zoom: number
  /** Whether this is a phone held upright, or something shaped like one. */
  readonly isTall: boolean
  /** The width of a card in one's own hand. */
  readonly card: number
  /** The other seats lie between these heights. Below them is one's own corner of the table. */
  readonly top: number
  readonly bottom: number
}

export const BADGE = { width: 98, height: 68 } as const
const GAP = 7

const clamp = (low: number, value: number, high: number): number => Math.max(low, Math.min(value, high))

/** The layout for a screen of this size. With no hand to show, the others get more room. */
export function layOut(screenWidth: number, screenHeight: number, hasHand: boolean): Layout {
  const shape = Math.max(1, screenWidth) / Math.max(1, screenHeight)
  const isTall = shape < 0.9
  const width = Math.round(isTall ? clamp(420, 660 * shape, 600) : clamp(700, 640 * shape, 1360))
  const height = Math.round(isTall ? clamp(660, width / shape, 900) : 640)
  const zoom = Math.max(0.1, Math.min(screenWidth / width, screenHeight / height))
  const card = isTall ? 72 : 88
  return { width, height, zoom, isTall, card, top: 46, bottom: height - (hasHand ? 136 + card * 1.4 : 126) }
}

/** Where `count` other seats go, from one's right hand round to one's left; and how much to enlarge their badges. */
export function seatSpots(
  layout: Layout,
  count: number,
): { spots: readonly Spot[]; size: number; middle: Spot & { width: number } } {
  const { width, top, bottom, isTall } = layout
  const onEachSide = Math.min(
    Math.floor(count / 2),
    isTall ? Math.ceil((count - 1) / 3) + Math.floor(count / 13) : Math.round(count / 4),
  )
  const onTop = count - 2 * onEachSide
  const fitsAcross = width / Math.max(onTop, 4) / (BADGE.width + GAP)
  const fitsDown = (bottom - top) / (onEachSide + 1) / (BADGE.height + GAP)
  const size = Math.min(count === 1 ? 1.5 : Math.min(fitsAcross, 1.5), fitsDown)

  const across = (BADGE.width + GAP) * size
  const down = (BADGE.height + GAP) * size
  const margin = Math.max(across / 2, isTall ? 0 : width * 0.11)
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
  return { spots, size, middle: { x: width / 2, y: (top + down + bottom) / 2, width: Math.min(free, 560) } }
}
