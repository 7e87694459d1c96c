// What `teachpack run` says of a program, from the same finders and in the same words.
import ts from '@typescript/typescript6'
import type { LibraryNames } from '../../compile/missing-names.js'
import { Review } from '../../compile/mistakes/review.js'
import { Teller } from '../../compile/mistakes/teller.js'
import type { Problem } from '../../compile/problem.js'
import { placeAtOffset, type Source } from '../../compile/source.js'
import { plainTypeError, withoutEchoes } from '../../compile/type-errors.js'
import type { TypesCalls } from './calls.js'
import { PROJECT } from './service.js'

export async function review(
  service: ts.LanguageService,
  libraries: LibraryNames,
  failures: readonly Problem[],
): ReturnType<TypesCalls['review']> {
  const own =
    service
      .getProgram()
      ?.getSourceFiles()
      .filter(({ fileName }) => fileName.startsWith(PROJECT) && !fileName.endsWith('.json')) ?? []
  const sources = own.map(({ fileName, text }): Source => ({ file: fileName.slice(PROJECT.length), text }))
  const errors = sources.flatMap((source) =>
    service.getSemanticDiagnostics(PROJECT + source.file).map(({ start = 0, messageText }): Problem => {
      const place = placeAtOffset(source, start)
      return {
        kind: 'type',
        message: plainTypeError(ts.flattenDiagnosticMessageText(messageText, '\n'), place.code ?? '', libraries),
        place,
      }
    }),
  )

  const found = new Review(sources)
  const checked = Promise.resolve(withoutEchoes(errors))
  let others: readonly Problem[] = []
  const teller = new Teller(() => found, checked, { print() {}, list: (problems) => (others = problems) })
  await checked
  const reworded = await Promise.all(failures.map((failure) => teller.reword(failure)))
  return { reworded, others }
}
