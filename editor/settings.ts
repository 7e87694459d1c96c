// What the server tells the editor's page, and where the page finds the rest.

export const EDITOR_PATH = '/_teachpack/editor'
export const LESSONS_PATH = '/_teachpack/lessons'

/** A project's files by their paths, which have forward slashes. A picture or a sound is bytes, and all else is text. */
export type Files = ReadonlyMap<string, string | Uint8Array>

export const textsIn = (files: Files): ReadonlyMap<string, string> =>
  new Map([...files].filter((file): file is [string, string] => typeof file[1] === 'string'))

/** What a new project can begin as. */
export interface Starter {
  readonly id: string
  readonly title: string
  readonly about: string
  readonly texts: Readonly<Record<string, string>>
}

/** `name` is that of its folder, and `title` begins with its number. */
export interface LessonListing {
  readonly name: string
  readonly title: string
  /** The names of its exercises, which are those of its files of checks: '1-flag'. */
  readonly exercises: readonly string[]
}

/** What the server sends of a lesson. A file is its text, or its bytes in base64. */
export interface LessonContent {
  readonly number: number
  readonly markup: string
  readonly exercises: LessonListing['exercises']
  /** What a project for it begins with. */
  readonly files: SentFiles
  /** The checks that students may see. */
  readonly checks: SentFiles
}

export type SentFiles = Readonly<Record<string, string | { readonly bytes: string }>>

export const PASSWORD_HEADER = 'x-class-password'

/** The headers of a request that needs the class password. */
export const headersWith = (password = ''): Record<string, string> => ({
  [PASSWORD_HEADER]: encodeURIComponent(password),
})

/** A lesson, as something to open. Each student has one project for it, which begins with its files. */
export interface LessonTemplate extends LessonListing {
  files(): Promise<Files>
  /** What its folder has besides on a student's own machine: its text, its illustrations, and an instructor's checks. */
  extras(): Promise<Files>
}

/** One of the class's games, which a world may join. */
export interface ClassGame {
  readonly name: string
  readonly title: string
}

export interface EditorSettings {
  /** A new student gets the first. */
  readonly starters: readonly Starter[]
  readonly lessons: readonly LessonListing[]
  readonly games: readonly ClassGame[]
  readonly publishes: boolean
  /** Whether the class has a list, whose students sign in by code. */
  readonly hasList: boolean
  readonly needsPassword: boolean
  readonly nameLength: number
  readonly projectMegabytes: number
}

/** The scripts that a sandboxed worker can run, each with its entry from editor/. Each holds all that it needs. */
export const WORKER_SCRIPTS = {
  compiler: 'compiling/careful/worker',
  // The first picture waits for these two. One checks less, and one has only the libraries that a first program needs.
  'quick-compiler': 'compiling/quick-worker',
  'small-world': 'running/world/small-worker',
  world: 'running/world/worker',
  universe: 'running/universe/worker',
  course: 'course/worker',
  tests: 'tests/worker',
  explorer: 'explorer/worker',
  examples: 'examples/worker',
  prompt: 'prompt/worker',
  types: 'types/worker',
} as const

export type WorkerScript = keyof typeof WORKER_SCRIPTS

/** Beside them are a script with the modules of fp-ts and io-ts, and the names that each library exports, as JSON. */
export const MODULES_ADDRESS = `${EDITOR_PATH}/modules.js`
export const NAMES_ADDRESS = `${EDITOR_PATH}/names.json`

/** The type declarations of the language and the libraries, and how TypeScript is to be set. */
export const DECLARATIONS_ADDRESS = `${EDITOR_PATH}/declarations.json`

export interface Declarations {
  readonly options: Readonly<Record<string, unknown>>
  /** By their paths, which begin with a slash. */
  readonly texts: Readonly<Record<string, string>>
}

export const EXPORT_ADDRESS = `${EDITOR_PATH}/export.json`

/** What every exported file has around its game. */
export type ExportRuntime = Readonly<Record<'script' | 'style' | 'icon', string>>

/** It finds the file's name. */
export const PROTOTYPE_FILE = /(?:^|\/)(prototype\.(?:ya?ml|json))$/i

/** A prototype's path and text are posted to the first, which checks them. The second has the TabletopCode. */
export const PROTOTYPE_ADDRESS = `${EDITOR_PATH}/prototype`
export const TABLETOP_ADDRESS = `${EDITOR_PATH}/tabletop.json`

export interface TabletopCode {
  /** The page that a player sees. */
  readonly script: string
  readonly style: string
  /** The files of the universe, to be compiled with a student's scripts. */
  readonly sources: Readonly<Record<string, string>>
}
