// What the editor and the server say to each other about a student's lessons.

/** The instructor, when they look into a student's project. No browser makes this id. */
export const INSTRUCTOR = '0000000000000000'

/** How an exercise did at the last Check. `failing` has the names of its checks that did not pass. */
export interface Score {
  readonly exercise: string
  readonly file: string
  readonly points: number
  readonly most: number
  readonly failing: readonly string[]
}

/** What a browser says of a lesson. It is for the instructor's board, and never a mark. */
export interface LessonReport {
  readonly project: string
  /** The file that is showing, and the first error under the code. */
  readonly file?: string
  readonly error?: string
  readonly scores?: readonly Score[]
}

export const LONGEST_ERROR = 600

export interface Receipt {
  readonly id: string
  readonly lesson: string
  /** By the server's clock. */
  readonly at: number
  readonly files: number
  readonly isLate: boolean
}

/** Where a student stands in a lesson. The newest receipt is first. */
export interface LessonStanding {
  readonly points?: number
  readonly most?: number
  readonly due?: number
  readonly receipts: readonly Receipt[]
}

export interface ClassStanding {
  /** By the lesson's name. */
  readonly lessons: Readonly<Record<string, LessonStanding>>
  /** Where the class has no list, neither holds. */
  readonly isListed: boolean
  readonly isGuest: boolean
  readonly now: number
}
