import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { originalPositionFor, sourceContentFor, TraceMap } from '@jridgewell/trace-mapping'
import type { Fault } from '../core/program/fault.js'
import { isStudentFile, type Place } from '../core/program/place.js'
import { shortPath } from './problem.js'

/** Leads from a bundle back to the student's files. */
export class SourceMap {
  private traced: TraceMap | undefined

  /** `folder` is where the map's paths start from. */
  constructor(
    private readonly code: string,
    private readonly map: string,
    private readonly folder: string,
  ) {}

  /** Where a spot in the bundle came from, if the student wrote it. */
  studentPlaceAt(line: number, column: number): Place | undefined {
    this.traced ??= new TraceMap(this.map)
    if (line < 1 || column < 1) return undefined
    const from = originalPositionFor(this.traced, { line, column: column - 1 })
    if (from.source === null || from.source.endsWith('<stdin>')) return undefined
    const file = from.source.startsWith('file:')
      ? fileURLToPath(from.source)
      : resolve(this.folder, unescaped(from.source))
    if (!isStudentFile(file)) return undefined
    const code = sourceContentFor(this.traced, from.source)?.split(/\r?\n/)[from.line - 1]
    return { file: shortPath(file), line: from.line, column: from.column + 1, code }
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
      const place = this.studentPlaceAt(linesBefore.length, start.length + 1)
      // Two handlers can have the same text. The right one follows its clause's name.
      if (place !== undefined) found.push({ place, isAtClause: start.slice(-clause.length - 28).includes(clause) })
    }
    return (found.find(({ isAtClause }) => isAtClause) ?? found[0])?.place
  }
}

function unescaped(path: string): string {
  try {
    return decodeURIComponent(path)
  } catch {
    return path
  }
}
