// What an author and the server say to each other about a published game.
import type { Problem } from '../../compile/problem.js'
import type { SentFiles } from '../settings.js'

export const GALLERY_PATH = '/_teachpack/gallery'

/** The paths of the files that a game starts from. It has a world, a universe or both, and a bot only with a universe. */
export interface Entries {
  readonly world?: string
  readonly universe?: string
  readonly bot?: string
}

/** A game on its way to the server. An author's game with the same title is replaced. */
export interface Submission {
  readonly title: string
  readonly entries: Entries
  readonly files: SentFiles
  /** A PNG in base64, of at most COVER's size. */
  readonly cover?: string
}

export const COVER = { width: 480, height: 360, bytes: 700_000 }

/** What a picture of this size is multiplied by, to be a cover. */
export const coverScale = ({ width, height }: { readonly width: number; readonly height: number }): number =>
  Math.min(1, COVER.width / width, COVER.height / height)

/** Why a game with these files cannot be published, if it cannot. */
export function whyUnpublishable(
  game: Entries & { readonly page?: string; readonly prototype?: string },
): string | undefined {
  if (game.world !== undefined || game.universe !== undefined) return undefined
  if (game.prototype !== undefined)
    return "A prototype cannot be published. Your instructor can serve it as one of the class's games."
  if (game.page === undefined) return 'There is nothing here to publish: a game has a world.ts, a universe.ts or both.'
  return 'A published game has no page of its own. Put a world in world.ts.'
}

/** 'waiting' is for the instructor's approval. A 'hidden' game cannot be played either. */
export type Standing = 'listed' | 'waiting' | 'hidden'

export interface GameListing {
  /** Its name in addresses. It stays when the game is published again. */
  readonly name: string
  readonly title: string
  readonly author: string
  readonly standing: Standing
  /** When it was last published. */
  readonly at: number
  readonly hasWorld: boolean
  readonly hasUniverse: boolean
  /** The address of its picture. */
  readonly cover?: string
  /** How many worlds are in its rooms, and how many rooms have any. */
  readonly players: number
  readonly rooms: number
}

export type Publishing =
  | { readonly problems: readonly Problem[] }
  | {
      readonly game: GameListing
      /** Its link, if the server knows better than the asker how others reach it. */
      readonly link?: string
      readonly remarks: readonly Problem[]
      /** How many rooms were in play, if this took the place of an earlier version. They have ended. */
      readonly replaced?: { readonly rooms: number }
    }

/** What has lately happened in a game. Only its author and the instructor are told. */
export interface GameLog {
  readonly faults: readonly { readonly at: number; readonly count: number; readonly text: string }[]
  readonly printed: readonly string[]
  /** The latest rooms, newest first, and the diagram of the one that was asked for. */
  readonly rooms: readonly string[]
  readonly diagram?: { readonly svg: string; readonly text: string }
}

export const STANDING_WORDS: Readonly<Record<Standing, string>> = {
  listed: 'It is in the gallery.',
  waiting: 'Its link works now. It joins the gallery when your instructor approves it.',
  hidden: 'Your instructor has hidden it, so nobody can play it.',
}

/** What publishing again does. */
export function replacingWords(rooms: number, tense: 'will' | 'did'): string {
  if (rooms === 0) return tense === 'will' ? 'No room is in play.' : 'No room was in play.'
  const which = rooms === 1 ? '1 room in play' : `${rooms} rooms in play`
  return tense === 'will'
    ? `${which} will end, and the players will be offered the new version.`
    : `${which} ended, and the players were offered the new version.`
}
