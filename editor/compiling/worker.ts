// The compiler has a worker of its own, because a short file can be made to parse for ever.
import * as E from 'fp-ts/lib/Either.js'
import type { Libraries, Scope } from '../../compile/imports.js'
import { link } from '../../compile/link.js'
import { serve } from '../inside/serve.js'
import type { CompilerCalls } from './compile.js'
import { ALL_LIBRARIES } from '../sandbox/library-names.js'
import { withSucrase } from './transformer.js'

const libraries: Libraries = { names: ALL_LIBRARIES, find: (name) => ALL_LIBRARIES.find((each) => each === name) }

serve<object, CompilerCalls>(() => ({
  compile(texts, entry, home) {
    const files: Scope['files'] = (path) => (texts.has(path) ? { path, text: () => texts.get(path) ?? '' } : undefined)
    const compiled = link(entry, { home, files, libraries }, withSucrase)
    if (E.isLeft(compiled)) return compiled
    const { code, map } = compiled.right
    return E.right({ entry, code, map: map.json, libraries: compiled.right.libraries })
  },
}))
