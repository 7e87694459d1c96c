// The one way back from compiled code to the student's own line.
import { FlattenMap, originalPositionFor, sourceContentFor, type TraceMap } from '@jridgewell/trace-mapping'
import type { Fault } from '../core/program/fault.js'
import { describePlace, type Place, placesIn } from '../core/program/place.js'
import { placeInText } from './source.js'

export class SourceMap {
  private traced: TraceMap | undefined

  /** `json` is the map of `code`. `fileOf` gives the student's name for one of its sources, if the student wrote it. */
  constructor(
    private readonly code: string,
    readonly json: string,
    private readonly fileOf: (source: string) => string | undefined,
  ) {}

  /** The innermost place that the student wrote, in a stack trace where the code's address ends in `script`. */
  placeInStack(stack: string, script: string): Place | undefined {
    return placesIn(stack)
      .filter(({ file }) => file.endsWith(script))
      .map(({ line, column }) => this.placeAt(line, column))
      .find(Boolean)
  }

  /** A message in which each "at <script>:3:7" has become the student's own file and line. */
  withPlaces(message: string, script: string): string {
    return message.replace(/at (\S+):(\d+):(\d+)/g, (asWritten, file: string, line: string, column: string) => {
      if (file !== script) return asWritten
      const place = this.placeAt(Number(line), Number(column))
      return place === undefined ? '' : describePlace(place)
    })
  }

  /** Where the handler of a fault was written. A handler that did not throw is in no stack, so its text is looked for. */
  handlerPlace({ handlerText, clause }: Fault): Place | undefined {
    if (!handlerText) return undefined
    const found: { readonly place: Place; readonly isAtClause: boolean }[] = []
    for (
      let at = this.code.indexOf(handlerText), tries = 0;
      at !== -1 && tries < 20;
      at = this.code.indexOf(handlerText, at + 1), tries++
    ) {
      const linesBefore = this.code.slice(0, at).split('\n')
      const start = linesBefore.at(-1) ?? ''
      const place = this.placeAt(linesBefore.length, start.length + 1)
      // Two handlers can have the same text. The right one follows its clause's name.
      if (place !== undefined) found.push({ place, isAtClause: start.slice(-clause.length - 28).includes(clause) })
    }
    return (found.find(({ isAtClause }) => isAtClause) ?? found[0])?.place
  }

  /** Where a spot in the code came from, if the student wrote it. */
  placeAt(line: number, column: number): Place | undefined {
    if (line < 1 || column < 1) return undefined
    this.traced ??= new FlattenMap(this.json)
    const from = originalPositionFor(this.traced, { line, column: column - 1 })
    if (from.source === null) return undefined
    const file = this.fileOf(from.source)
    if (file === undefined) return undefined
    return placeInText(sourceContentFor(this.traced, from.source), { file, line: from.line, column: from.column + 1 })
  }
}

/** A fault with the student's line: its handler's, if one of `maps` has that, or else the one that its stack has. */
export const locate = (fault: Fault, maps: readonly SourceMap[], inStack: Place | undefined): Fault => ({
  ...fault,
  place: maps.map((map) => map.handlerPlace(fault)).find(Boolean) ?? inStack,
})
