// A world's worker: it loads a file, and plays one of the worlds in it.
import * as E from 'fp-ts/lib/Either.js'
import type { Problem } from '../../../compile/problem.js'
import { type Image, kindOf } from '../../../core/kind.js'
import { show } from '../../../core/text/show.js'
import { outlineOf } from '../../../world/browser/outline.js'
import { isManyWorlds } from '../../../world/extras/ready-made.js'
import { type AnyWorld, bigBang, isWorld } from '../../../world/program.js'
import { type Libraries, load, whenUncaught } from '../../inside/load.js'
import { serve } from '../../inside/serve.js'
import { hearConsole } from '../../panel/hear-console.js'
import { Printing } from '../../panel/printing.js'
import { Printout } from '../../panel/printout.js'
import { dialThrough } from '../../sandbox/relay.js'
import type { WorldCalls, WorldEditor, WorldFacts } from './calls.js'
import { play, type Playing } from './play.js'

export function serveWorld(libraries: Libraries): void {
  serve<WorldEditor, WorldCalls>((editor) => {
    const relay = dialThrough((request) => void editor.dial.asEvent(request))
    const printing = new Printing(() => {})
    const opening = new Printout()
    let worlds: readonly AnyWorld[] = []
    let playing: Playing | undefined
    let isLoaded = false
    let isWatched = false

    function hear(line: () => string): void {
      if (isLoaded) printing.hear(line, globalThis.__guard?.call)
      else opening.add(line)
    }
    hearConsole(console, hear, { only: true })
    whenUncaught((problem) => void editor.failed.asEvent(problem))

    return {
      load(parcel) {
        const exported = E.map(({ default: program }: { default?: unknown }) => program)(
          load(parcel, libraries, editor),
        )
        const found = E.flatMap(exported, worldsIn)
        isLoaded = true
        if (E.isLeft(found)) return E.left({ problem: found.left, printed: opening.lines() })
        worlds = found.right
        const isImage = E.isRight(exported) && kindOf(exported.right) === 'Image'
        return E.right({ worlds: worlds.map(factsOf), isImage, printed: opening.lines() })
      },
      start(which, start) {
        for (const line of opening.lines()) hear(() => line)
        playing = play(worlds[which] as AnyWorld, start, { editor, dial: relay.dial, printing })
        playing?.watch(isWatched)
      },
      hear: (reply) => relay.hear(reply),
      input: (event) => playing?.input(event),
      watch(wanted) {
        isWatched = wanted
        playing?.watch(wanted)
      },
      paintAt: (ratio) => playing?.painter.paintAt(ratio),
      describe: () => playing?.painter.describe() ?? '',
      togglePause: () => playing?.recorder.togglePause(),
      goTo: (number) => playing?.recorder.goTo(number),
      stepBy: (count) => playing?.recorder.stepBy(count),
      tick: () => playing?.recorder.tick(),
      deliver: () => playing?.recorder.deliver(),
      gif: () => (playing as Playing).recorder.gif((fraction) => void editor.gifProgress.asEvent(fraction)),
    }
  })
}

const factsOf = ({ clauses }: AnyWorld): WorldFacts => ({
  outline: outlineOf(clauses),
  name: clauses.name,
  register: clauses.register,
})

/** The worlds in a file's default export. A file that has none only defines things. */
function worldsIn(program: unknown): E.Either<Problem, readonly AnyWorld[]> {
  if (program === undefined) return E.right([])
  if (isWorld(program)) return E.right([program])
  if (isManyWorlds(program)) return E.right(program.worlds as readonly AnyWorld[])
  if (kindOf(program) === 'Image')
    return E.right([bigBang<unknown>(null, { toDraw: () => program as Image }) as AnyWorld])
  const given = kindOf(program) === 'Universe' ? 'a universe, which belongs in a file named universe.ts' : show(program)
  const message = `The default export should be a world, made with bigBang, or an image, but it is ${given}.`
  return E.left({ kind: 'export', message })
}
