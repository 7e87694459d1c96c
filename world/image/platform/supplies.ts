/** What the editor hands to the image library in one of its workers, and what an exported file does. */
export interface Supplies {
  /** What an error calls the program: 'an exported game'. */
  readonly holder: string
  /** The picture at a path that the student wrote. */
  file(path: string): Uint8Array | undefined
  /** What the editor has fetched from an address of its own server. */
  address(url: string): Uint8Array | undefined
  /** Says whether a face has arrived. If it `isUrgent`, the pixels will be read before it still could. */
  wantFont(face: string, isUrgent: boolean): boolean
  /** Calls `listener` whenever a font arrives, until the function that it returns is called. */
  onFont(listener: () => void): () => void
}

let current: Supplies | undefined

export function supply(given: Supplies): void {
  current = given
}

export function supplies(): Supplies {
  if (current === undefined) throw new Error('No program has been loaded in this worker.')
  return current
}
