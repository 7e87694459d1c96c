import * as E from 'fp-ts/lib/Either.js'
import { transform } from 'sucrase'
import type { Transformer } from '../../compile/link.js'
import { placeAtOffset } from '../../compile/source.js'

/** Takes the types out of a file, and turns its imports into calls. Every line stays where it is. */
export const withSucrase: Transformer = (source) => {
  try {
    const { code, sourceMap = {} } = transform(source.text, {
      transforms: ['typescript', 'imports'],
      disableESTransforms: true,
      filePath: source.file,
      sourceMapOptions: { compiledFilename: source.file },
    })
    return E.right({ code, map: sourceMap })
  } catch (error) {
    const { message, pos = 0 } = error as { readonly message: string; readonly pos?: number }
    const words = message.replace(/^Error transforming .*?: | \(\d+:\d+\)$/g, '')
    return E.left({ kind: 'syntax', message: words, place: placeAtOffset(source, pos) })
  }
}
