// What a game's code can need besides itself. Nothing else goes in the file, and nothing can be fetched later.
import { pathMeant, resolvePath } from '../../compile/imports.js'
import { ProblemError } from '../../compile/problem.js'
import { show } from '../../core/text/show.js'
import { type Format, formatOf, FORMATS, isPictureName } from '../../world/image/files/formats.js'
import {
  bundledFace,
  familyLike,
  type FontFamily,
  type FontStyle,
  type FontWeight,
  PLAIN_FACE,
} from '../../world/image/text/faces.js'
import { isSoundName } from '../../world/sound/formats.js'
import type { Linked } from '../sandbox/parcel.js'
import type { Files } from '../settings.js'
import { type Mention, mentionsIn } from './mentions.js'

export interface Needs {
  readonly files: ReadonlyMap<string, Uint8Array>
  readonly faces: readonly string[]
  readonly formats: readonly Format[]
}

/** Where a game's pictures and sounds are found. */
export interface Holdings {
  readonly files: Files
  /** Looks further for one that the code names, and that is not among `files`. */
  readonly find?: (written: string) => Uint8Array | undefined
}

/** The functions that read a game's own files, and which files are for them. */
const READERS = [
  { names: ['bitmap', 'bitmapFile'], reads: isPictureName },
  { names: ['soundFile'], reads: isSoundName },
]

/** The first program is the world. It throws a ProblemError if the code asks for what cannot be had. */
export function needsOf(programs: readonly [Linked, ...Linked[]], holdings: Holdings): Needs {
  const mentions = mentionsIn(programs)
  const addresses = mentions('bitmapUrl')
  const fromWeb = addresses.find(({ given: [address] }) => /^https?:/i.test(address ?? ''))
  if (fromWeb !== undefined)
    throw refusal(fromWeb, 'An exported game makes no request. Put this picture beside the code, and use bitmap.')

  const files = new Map(
    READERS.flatMap(({ names, reads }) => filesFor(mentions(...names), reads, programs[0].entry, holdings)),
  )
  const met = new Set([...files.values()].map(formatOf))
  const fonts = mentions('textFont')
  // Symbols that a face lacks come from the plain one.
  const plain = fonts.length + mentions('text').length > 0 ? [PLAIN_FACE] : []
  return {
    files,
    faces: [...new Set([...plain, ...fonts.flatMap(facesFor)])],
    formats: FORMATS.filter((format) => addresses.length > 0 || met.has(format)),
  }
}

const refusal = ({ place }: Mention, message: string): ProblemError =>
  new ProblemError([{ kind: 'other', message, place: place() }])

/** The files that are named; or, where a name is worked out as the game runs, all that it could mean. */
function filesFor(
  mentions: readonly Mention[],
  reads: (path: string) => boolean,
  entry: string,
  { files, find }: Holdings,
): readonly (readonly [string, Uint8Array])[] {
  const held = new Map([...files].filter((file): file is [string, Uint8Array] => typeof file[1] !== 'string'))
  return mentions.flatMap((mention) => {
    const [written] = mention.given
    if (typeof written !== 'string') return [...held].filter(([path]) => reads(path))
    const path = pathMeant([...held.keys()], entry, written) ?? resolvePath(entry, written)
    const bytes = held.get(path) ?? find?.(written)
    if (bytes === undefined && reads(written)) throw refusal(mention, `The game has no file ${show(written)}.`)
    return bytes === undefined ? [] : [[path, bytes] as const]
  })
}

/** Every face that a call of textFont could choose. */
function facesFor({ given: [, , , face, family, style, weight] }: Mention): readonly string[] {
  const either = <T extends string>(known: string | null | undefined, ...all: T[]): T[] => (known ? [known as T] : all)
  const families = either<FontFamily>(
    face === undefined ? undefined : (familyLike(face ?? '') ?? family),
    'swiss',
    'roman',
    'modern',
  )
  return families.flatMap((each) =>
    either<FontStyle>(style, 'normal', 'italic').flatMap((slant) =>
      either<FontWeight>(weight, 'normal', 'bold').map((thickness) => bundledFace(each, slant, thickness)),
    ),
  )
}
