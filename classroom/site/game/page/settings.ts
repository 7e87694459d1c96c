/** What the server tells a game's page, as JSON in the element whose id is 'settings'. */
export interface PageSettings {
  /** The game's name in addresses. */
  readonly game: string
  readonly title: string
  readonly mode: 'serve' | 'run'
  /** Changes whenever the code does. */
  readonly version: string
  /** Whether the server that sent this page runs the game's universe. */
  readonly hosted: boolean
  /** The address given with --register. It wins over `hosted` and over the world's own clause. */
  readonly register?: string
  /** Whether the address is a Racket universe's, which the page reaches through its own server. */
  readonly relay?: boolean
  /** The room that the page's address names. */
  readonly room?: string
  /** The name given with --name. It wins over the world's own clause. */
  readonly name?: string
  /** The name for a world that has none. */
  readonly defaultName?: string
  /** Whether the page is for other people too, so that each is asked for a name. */
  readonly isShared: boolean
  /** How many copies of the world run side by side. */
  readonly worlds: number
  /** Under `run`, how long the student's code may go on before the guard stops it. */
  readonly stepSeconds?: number
  readonly hasBot: boolean
  readonly needsPassword: boolean
  /** The longest name that this server takes, in characters. */
  readonly nameLength: number
}
