// How the names of a diagram's lanes fit above them.

export interface LaneNames {
  readonly names: readonly string[]
  /** On two levels, every second name stands lower, so that each has the room of two lanes. */
  readonly levels: 1 | 2
  /** The characters in the longest name. */
  readonly longest: number
}

/** Fits the names into `room` characters each if they allow it, and otherwise on two levels, into `doubleRoom`. */
export function fitLaneNames(lanes: readonly string[], room: number, doubleRoom: number): LaneNames {
  const longest = Math.max(0, ...lanes.map((lane) => Array.from(lane).length))
  if (longest <= room) return { names: lanes, levels: 1, longest }
  return { names: shortenApart(lanes, doubleRoom), levels: 2, longest: Math.min(longest, doubleRoom) }
}

/** Names often differ only in a number at the end, so it is the middle that goes, at a place that keeps them apart. */
function shortenApart(names: readonly string[], width: number): readonly string[] {
  const cutAfter = (start: number): readonly string[] =>
    names.map((name) => {
      const characters = Array.from(name)
      if (characters.length <= width) return name
      return characters.toSpliced(start, characters.length - width + 1, '…').join('')
    })
  const usual = Math.floor(width / 3)
  const cuts = Array.from({ length: width }, (_, more) => cutAfter((usual + more) % width))
  return cuts.find((cut) => new Set(cut).size === names.length) ?? cutAfter(usual)
}
