// TypeScript, for errors, completion and hover.
import type { LibraryNames } from '../../compile/missing-names.js'
import { serve } from '../inside/serve.js'
import type { Declarations } from '../settings.js'
import type { Spot, TypesCalls } from './calls.js'
import { review } from './review.js'
import { makeService, PROJECT } from './service.js'
import { helpFrom, suggest } from './suggest.js'

const SCRATCH = '(help).ts'

serve<object, TypesCalls>(() => {
  let serviceFor: ReturnType<typeof makeService>
  let libraries: LibraryNames

  const helpAt: TypesCalls['helpAt'] = (spot) => {
    const info = serviceFor(spot).getQuickInfoAtPosition(PROJECT + spot.path, spot.offset)
    return info && { ...helpFrom(info), from: info.textSpan.start, to: info.textSpan.start + info.textSpan.length }
  }

  /** A name that has not been imported is looked up in a file that imports it. */
  function importing(spot: Spot, name: string, home: string): Spot {
    const text = `import { ${name} } from '${home}'`
    return {
      texts: new Map(spot.texts).set(SCRATCH, text),
      roots: [...spot.roots, SCRATCH],
      path: SCRATCH,
      offset: text.indexOf('{') + 2,
    }
  }

  return {
    start(declarations, names) {
      serviceFor = makeService(JSON.parse(new TextDecoder().decode(declarations)) as Declarations)
      libraries = names
    },
    review: (subject, failures) => review(serviceFor(subject), libraries, failures),
    suggest: (spot) => suggest(serviceFor(spot), libraries, spot),
    helpAt,
    helpWith(spot, { label, home }) {
      if (home !== undefined) return helpAt(importing(spot, label, home))
      const details = serviceFor(spot).getCompletionEntryDetails(
        PROJECT + spot.path,
        spot.offset,
        label,
        {},
        undefined,
        {},
        undefined,
      )
      return details && helpFrom(details)
    },
  }
})
