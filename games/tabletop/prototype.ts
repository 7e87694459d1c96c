// The parts of a board game, as `teachpack check` has read them from a prototype file, with every default filled in.
// Sizes are in pixels of the table, a colour is '#rrggbb', and a picture is its path inside the prototype's folder.

/** One cell of a picture that is cut into a grid. `index` counts from 0, along each row in turn. */
export type Cell = { readonly picture: string; readonly rows: number; readonly columns: number; readonly index: number }

export type Size = { readonly width: number; readonly height: number }

/** A map: an area that pieces lie on. Its `art`, if any, has its top left corner at `x` and `y`. */
export type Area = Size & {
  readonly name: string
  readonly colour: string
  readonly art: (Size & { readonly picture: string; readonly x: number; readonly y: number }) | null
}

/** An area that each player has one of. Nobody else sees a private one. */
export type Mat = Area & { readonly private: boolean }

/** A card or tile. With no `front` it shows its name, text and `values`; with no `back`, its deck's name. */
export type Card = {
  readonly name: string
  readonly text: string
  readonly colour: string
  readonly values: Readonly<Record<string, string | number>>
  readonly copies: number
  readonly front: Cell | null
  readonly back: Cell | null
}

/** `drawn` says who sees a drawn card: everyone; its drawer, while others see its back; or its drawer alone. */
export type Deck = Size & {
  readonly name: string
  readonly colour: string
  readonly drawn: 'open' | 'drawer' | 'hidden'
  readonly reshuffles: boolean
  readonly cards: readonly Card[]
}

/** One side of a die: its number or name, and its picture if it has one. */
export type Side = { readonly label: string; readonly cell: Cell | null }

export type Die = { readonly name: string; readonly colour: string; readonly sides: readonly Side[] }

/** Dice that are thrown together. A die is named once for each time that it is thrown. */
export type Roll = { readonly name: string; readonly dice: readonly string[] }

export type Counter = {
  readonly name: string
  readonly start: number
  readonly min: number
  readonly max: number
  readonly perPlayer: boolean
  readonly private: boolean
}

/** A kind of token. `count` is how many there are (for each player, if `perPlayer`), or null for no limit. */
export type Token = Size & {
  readonly name: string
  readonly colour: string
  readonly front: Cell | null
  readonly round: boolean
  readonly count: number | null
  readonly perPlayer: boolean
}

/** `control` says who may change things: the active player alone, or everyone at once. There is at least one map. */
export type Prototype = {
  readonly name: string
  readonly description: string
  readonly control: 'active' | 'everyone'
  readonly maps: readonly Area[]
  readonly mats: readonly Mat[]
  readonly decks: readonly Deck[]
  readonly dice: readonly Die[]
  readonly rolls: readonly Roll[]
  readonly counters: readonly Counter[]
  readonly tokens: readonly Token[]
}

/** Keeps a saved table from being read by the player who holds the file. `decrypt` gives undefined if it cannot. */
export type Cipher = { encrypt(text: string): string; decrypt(sealed: string): string | undefined }
