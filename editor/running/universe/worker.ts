import * as E from 'fp-ts/lib/Either.js'
import type { Problem } from '../../../compile/problem.js'
import { show } from '../../../core/text/show.js'
import { type AnyUniverse, isUniverse } from '../../../universe/program.js'
import { allLibraries } from '../../inside/all-libraries.js'
import { load } from '../../inside/load.js'
import { serveUniverse } from './serve-universe.js'

serveUniverse((parcel, editor) =>
  E.flatMap(load(parcel, allLibraries, editor), ({ default: program }): E.Either<Problem, AnyUniverse> => {
    if (isUniverse(program)) return E.right(program)
    const message = `The default export of ${parcel.entry} should be a universe, made with universe, but it is ${show(program)}.`
    return E.left({ kind: 'export', message })
  }),
)
