// In a page that teachpack serves, this takes the place of decoders.ts. The page then carries no decoder, and
// fetches each when it first meets a file of that format. compile/node/decoder-script.ts makes the scripts.
import { findUrl } from '#image-platform'
import { messageOf } from '../../../core/text/show.js'
import type { Decoder, Format } from './formats.js'

const fetched = new Map<Format, Decoder>()

export function decoderOf(format: Format): Decoder {
  const decoder = fetched.get(format) ?? fetchDecoder(format)
  fetched.set(format, decoder)
  return decoder
}

function fetchDecoder(format: Format): Decoder {
  try {
    const script = new TextDecoder().decode(findUrl(`/_teachpack/decoders/${format}.js`).read())
    // oxlint-disable-next-line typescript/no-implied-eval -- `import()` cannot be waited for inside `bitmap`.
    return new Function(`'use strict'; let __decoder; ${script}\n; return __decoder`)() as Decoder
  } catch (problem) {
    throw new Error(`the code that reads this format did not load: ${messageOf(problem)}`)
  }
}
