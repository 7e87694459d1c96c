// Reads Canvas's names, such as fieldana_LATE_11_700_1-paddle.ts: a name, a user ID, a file number, and what was sent.
// A group's name may end in a number and a file's may begin with one, so a name can have several readings.

export interface Reading {
  /** Anonymous marking has no name. */
  readonly name: string
  readonly id: string
  readonly isLate: boolean
  /** The file's number. Text that was typed in has none. */
  readonly turn?: number
  readonly sentAs: string
  /** Another reading, which nothing in the download rules out. */
  readonly rival?: Reading
}

/** Each place where a user ID could begin. No number of Canvas's begins with 0, as a month may. */
const ID =
  /(?<=^|_)(?=(?<id>(?<=_)[1-9]\d*|anon_[a-zA-Z\d]+)_(?:(?<file>[1-9]\d*)_(?<rest>.+)|(?<typed>(?:text|link)\.html))$)/gs

function readingsOf(whole: string): readonly Reading[] {
  const readings = [...whole.matchAll(ID)].map(({ index, groups: { id = '', file, rest, typed = '' } = {} }) => {
    const [, name = '', late] = /^(.*?)(?:(?:^|_)(LATE|late))?_?$/s.exec(whole.slice(0, index)) ?? []
    return { name, id, isLate: late !== undefined, turn: file ? Number(file) : undefined, sentAs: rest ?? typed }
  })
  // What comes after Canvas's own LATE or anon_ is no part of a person's name.
  return readings.filter(({ name }, at) => at === 0 || !/(^|_)LATE_|^anon(_|$)/.test(name))
}

export const ownerOf = ({ name, id }: Reading): string => `${name}_${id}`

/** Canvas counts files as they come, so those of one assignment have numbers that are close, and never the same. */
const isNear = (ours = 0, theirs = 0): boolean =>
  ours !== theirs && Math.max(ours, theirs) < 1.25 * Math.min(ours, theirs)

/** For each name of a download, the reading that best fits the other names, if it has any. */
export function canvasReadings(
  names: readonly string[],
  isExercise: (sentAs: string) => boolean,
): readonly (Reading | undefined)[] {
  const all = names.map(readingsOf)
  const plain = all.filter((readings) => readings.length === 1).flat()
  const exercises = all.flat().filter(({ sentAs }) => isExercise(sentAs))
  const turns = [...new Set(all.flat().map(({ turn }) => turn))]
  /** What speaks for a reading, the strongest first. */
  const evidence: readonly ((reading: Reading) => boolean | number)[] = [
    (reading) => plain.some((other) => ownerOf(other) === ownerOf(reading)),
    ({ turn }) => turn === undefined,
    ({ turn }) => plain.some((other) => isNear(turn, other.turn)),
    ({ sentAs }) => isExercise(sentAs),
    ({ turn }) => exercises.some((other) => isNear(turn, other.turn)),
    ({ turn }) => turns.filter((other) => isNear(turn, other)).length,
  ]
  return all.map((readings) => {
    const [first, second] = evidence.reduce(bestBy, readings)
    if (first === undefined || second === undefined) return first
    // Many groups are named "team" and a number, and few students are namesakes. The longer name joins nobody.
    const isShared = all.some((other) => other !== readings && other[0]?.name === first.name)
    return isShared ? { ...second, rival: first } : { ...first, rival: second }
  })
}

function bestBy(readings: readonly Reading[], measure: (reading: Reading) => boolean | number): readonly Reading[] {
  if (readings.length < 2) return readings
  const scores = readings.map((reading) => Number(measure(reading)))
  return readings.filter((_, at) => scores[at] === Math.max(...scores))
}
