import type { Linked } from '../../../editor/sandbox/parcel.js'
import type { SentFiles } from '../../../editor/settings.js'

/** What a player's page is sent of a published game. It has only the files that the world imports. */
export interface SentWorld {
  readonly world: Linked
  readonly pictures: SentFiles
  readonly hasUniverse: boolean
}
