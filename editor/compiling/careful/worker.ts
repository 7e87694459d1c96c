import type { LibraryNames } from '../../../compile/missing-names.js'
import { serve } from '../../inside/serve.js'
import { isModule } from '../../sandbox/library-names.js'
import { answerTo, type CompilerCalls, type CompilerEditor, scopeOf } from '../calls.js'
import { compileCarefully } from './compile.js'

serve<CompilerEditor, CompilerCalls>((editor) => {
  let names: LibraryNames | undefined
  return {
    async compile(job) {
      names ??= await editor.names()
      return answerTo(job, compileCarefully(job.entry, scopeOf(job, [...names.keys()].filter(isModule)), names))
    },
  }
})
