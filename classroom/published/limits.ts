export interface PublishLimits {
  /** How long one step of a published universe or bot may take. */
  readonly publishedStepMilliseconds: number
  readonly roomMegabytes: number
  /** For each student. Their games' journals share the disk equally. */
  readonly games: number
  readonly studentRooms: number
  readonly studentMegabytes: number
}

export const DEFAULT_PUBLISH_LIMITS: PublishLimits = {
  publishedStepMilliseconds: 250,
  roomMegabytes: 16,
  games: 5,
  studentRooms: 20,
  studentMegabytes: 100,
}
