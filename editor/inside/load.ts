// Runs a student's files in this worker, and leads from what goes wrong back to their lines.
import * as E from 'fp-ts/lib/Either.js'
import type { Problem } from '../../compile/problem.js'
import { type Exports, runLinked } from '../../compile/run-linked.js'
import { locate, SourceMap } from '../../compile/source-map.js'
import type { Fault } from '../../core/program/fault.js'
import { DEFAULT_GUARD_SECONDS, guardLoops } from '../../core/program/guard.js'
import { findPlacesWith, studentPlaceIn } from '../../core/program/place.js'
import { messageOf } from '../../core/text/show.js'
import type { AnyEditor } from '../sandbox/calls.js'
import type { Linked, Parcel } from '../sandbox/parcel.js'
import { supplyFrom } from './supplies.js'

declare function importScripts(address: string): void

declare global {
  /** Where the script with the modules of fp-ts and io-ts leaves them. */
  var libraryModules: Libraries | undefined
}

/** What a program may import, by name. */
export type Libraries = Readonly<Record<string, object>>

/** The source map of each program that has been loaded, by its script's address. */
const maps = new Map<string, SourceMap>()

export const addressOf = (script: BlobPart): string =>
  URL.createObjectURL(new Blob([script], { type: 'text/javascript' }))

/** Gives the entry's exports, or what was thrown at the top of a file. */
export function load(parcel: Parcel, libraries: Libraries, editor: AnyEditor): E.Either<Problem, Exports> {
  guardLoops(DEFAULT_GUARD_SECONDS)
  return E.tryCatch(() => runParcel(parcel, libraries, editor), thrownProblem)
}

/** Gives the entry's exports, or throws. Only in a student's files is a line ever blamed. */
export function runParcel(parcel: Parcel, libraries: Libraries, editor: AnyEditor, isStudents = true): Exports {
  if (parcel.modules !== undefined && globalThis.libraryModules === undefined) importScripts(addressOf(parcel.modules))
  const address = addressOf(parcel.code)
  findLinesIn(isStudents ? parcel : undefined, address)
  supplyFrom(parcel, editor)
  importScripts(address)
  return runLinked((name) => libraries[name] ?? globalThis.libraryModules?.[name])
}

/** From now on a stack leads to the student's lines: those of `program`, whose script is at `address`, and earlier ones. */
export function findLinesIn(program: Linked | undefined, address: string): void {
  if (program !== undefined) maps.set(address, new SourceMap(program.code, program.map, (source) => source))
  findPlacesWith((stack) => [...maps].map(([script, map]) => map.placeInStack(stack, script)).find(Boolean))
}

/** An error outside every handler. */
export const thrownProblem = (error: unknown): Problem => ({
  kind: 'load',
  message: messageOf(error),
  place: error instanceof Error ? studentPlaceIn(error.stack ?? '') : undefined,
})

/** A fault with the student's line. */
export const located = (fault: Fault): Fault => locate(fault, [...maps.values()], studentPlaceIn(fault.stack))

/** Hears of what a timer or a promise of the student's throws. */
export function whenUncaught(listener: (problem: Problem) => void): void {
  addEventListener('error', (event) => {
    event.preventDefault()
    listener(thrownProblem(event.error ?? event.message))
  })
  addEventListener('unhandledrejection', (event) => {
    event.preventDefault()
    listener(thrownProblem(event.reason))
  })
}
