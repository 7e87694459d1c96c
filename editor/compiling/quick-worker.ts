// The compiler for the first picture. It is half the size of careful/, since it adds no guards and checks no names.
import { link } from '../../compile/link.js'
import { serve } from '../inside/serve.js'
import { answerTo, type CompilerCalls, scopeOf } from './calls.js'
import { withSucrase } from './with-sucrase.js'

serve<object, CompilerCalls>(() => ({
  compile: (job) => Promise.resolve(answerTo(job, link(job.entry, scopeOf(job, []), withSucrase))),
}))
