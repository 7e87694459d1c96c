// A universe's worker. It runs the same room host as the server does, with no journals.
import * as E from 'fp-ts/lib/Either.js'
import type { Problem } from '../../../compile/problem.js'
import type { Fault } from '../../../core/program/fault.js'
import { liveSeed } from '../../../core/program/seed.js'
import type { AnyUniverse } from '../../../universe/program.js'
import { Host } from '../../../universe/room/host.js'
import { DEFAULT_LIMITS } from '../../../universe/room/limits.js'
import { dialLocal } from '../../../universe/room/local-channel.js'
import { rationed, type Report } from '../../../universe/room/reports.js'
import { Room } from '../../../universe/room/room.js'
import { runnerOf } from '../../../universe/runner.js'
import { located, whenUncaught } from '../../inside/load.js'
import { pacedBy } from '../../inside/paced.js'
import { serve } from '../../inside/serve.js'
import { hearConsole } from '../../panel/hear-console.js'
import { Printout } from '../../panel/printout.js'
import type { AnyEditor } from '../../sandbox/calls.js'
import type { Parcel } from '../../sandbox/parcel.js'
import { answerWith, type Request } from '../../sandbox/relay.js'
import type { UniverseCalls, UniverseEditor } from './calls.js'
import { RoomHistory } from './room-history.js'

export function serveUniverse(universeIn: (parcel: Parcel, editor: AnyEditor) => E.Either<Problem, AnyUniverse>): void {
  serve<UniverseEditor, UniverseCalls>((editor) => {
    let printed = new Printout()
    /** A room that ends is followed by another, when somebody plays again. This is the latest. */
    let history: RoomHistory | undefined
    let answer: ((request: Request) => void) | undefined
    let isWatched = false
    let diagramWidth: number | undefined

    const tell = (problem: Problem): void => void editor.failed.asEvent(problem)
    hearConsole(console, (line) => printed.add(line), { only: true })
    whenUncaught(tell)

    function takePrinted(): Printout {
      const taken = printed
      printed = new Printout()
      return taken
    }

    const send = pacedBy(() => editor.nextFrame())(() => {
      if (history !== undefined && isWatched) void editor.recorded.asEvent(history.recording())
      if (history !== undefined && diagramWidth !== undefined)
        void editor.diagram.asEvent(history.diagram(diagramWidth))
    })

    function onReport({ type, text, fault }: Report): void {
      // A world's own troubles are told by its own worker.
      if (type === 'fault' || type === 'slow') tell(fault ? problemOf(fault) : { kind: 'fault', message: text })
      else if (type === 'note') tell({ kind: 'remark', message: text })
    }

    return {
      host(parcel) {
        const universe = universeIn(parcel, editor)
        if (E.isLeft(universe)) return universe.left
        const runner = runnerOf(universe.right)
        const opening = takePrinted()
        const trial = runner.start(liveSeed())
        if (E.isLeft(trial)) return problemOf(trial.left)
        printed = opening

        const host = new Host({ game: '', runner, limits: DEFAULT_LIMITS, onReport: rationed(onReport) })
        const known = new WeakSet<Room>()
        host.directory.watchers.add((room) => {
          if (room instanceof Room && !known.has(room)) {
            known.add(room)
            history = new RoomHistory(room, takePrinted, send)
          }
          send()
        })
        answer = answerWith(dialLocal(host), (reply) => void editor.hear.asEvent(reply))
        return undefined
      },
      dial: (request) => answer?.(request),
      watch(wanted) {
        isWatched = wanted
        send()
      },
      watchDiagram(width) {
        diagramWidth = width
        send()
      },
      togglePause: () => history?.togglePause(),
      goTo: (number) => history?.goTo(number),
      stepBy: (count) => history?.stepBy(count),
      // A room's clock and its mail are not stepped by hand, and the panel has no buttons for that.
      tick() {},
      deliver() {},
    }
  })
}

function problemOf(fault: Fault): Problem {
  const { message, place } = located(fault)
  return { kind: 'fault', message, place }
}
