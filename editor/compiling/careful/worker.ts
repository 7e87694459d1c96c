import { link } from '../../../compile/link.js'
import type { LibraryNames } from '../../../compile/missing-names.js'
import { serve } from '../../inside/serve.js'
import { isModule } from '../../sandbox/library-names.js'
import { answerTo, type CompilerCalls, type CompilerEditor, scopeOf } from '../calls.js'
import { withSucrase } from '../with-sucrase.js'
import { compileCarefully } from './compile.js'

serve<CompilerEditor, CompilerCalls>((editor) => {
  let names: LibraryNames | undefined
  return {
    async compile(job) {
      names ??= await editor.names()
      const scope = scopeOf(job, [...names.keys()].filter(isModule))
      return answerTo(
        job,
        job.isChecks ? link(job.entry, scope, withSucrase) : compileCarefully(job.entry, scope, names),
      )
    },
  }
})
