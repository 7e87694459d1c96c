import * as E from 'fp-ts/lib/Either.js'
import { transform } from 'sucrase'
import type { Transformer } from '../../compile/link.js'

type ParseError = { readonly message: string; readonly loc?: { readonly line: number; readonly column: number } }

/** Takes the types out of a file, and turns its imports into calls. Every line stays where it is. */
export const withSucrase: Transformer = (text, filePath) => {
  try {
    const { code, sourceMap = {} } = transform(text, {
      transforms: ['typescript', 'imports'],
      disableESTransforms: true,
      filePath,
      sourceMapOptions: { compiledFilename: filePath },
    })
    return E.right({ code, map: sourceMap })
  } catch (error) {
    const { message, loc = { line: 1, column: 1 } } = error as ParseError
    return E.left({ ...loc, message: message.replace(/^Error transforming .*?: | \(\d+:\d+\)$/g, '') })
  }
}
