// A room as it is, or as it was at an earlier step.
import { messageOf, printableLines } from '../../core/text/show.js'
import { showLines } from '../../core/text/show-lines.js'
import { recentDiagram, MOST_RECENT, textOf } from './replay/recent-steps.js'
import type { Scene } from './replay/timeline.js'
import type { SceneView } from './api.js'
import type { RoomLog } from './room-log.js'
import type { SpareTime } from './spare-time.js'

/** A search answers after this many milliseconds with how far it has come. It goes on only if the page asks again. */
const PATIENCE = 400

const LONGEST_TEXT = 8000

/** At most this many steps are replayed to fill a live diagram with what happened before anybody looked. */
const SHORT_REPLAY = 2000

/** The room after step `wanted`, or else as it is now. */
export async function sceneView(log: RoomLog, wanted: number | undefined, spare: SpareTime): Promise<SceneView> {
  log.watch()
  const { steps, recent, timeline } = log
  const lacksPast = recent.length < MOST_RECENT && recent.reduce((total, { count }) => total + count, 0) < steps
  const isPresent = wanted === undefined || wanted >= steps
  const target = isPresent ? steps : wanted
  const present = (): Promise<SceneView | undefined> =>
    spare(() => {
      const moment = log.room?.moment()
      return moment && shown(log, { number: log.steps, moment, recent: log.recent })
    })

  const live = isPresent && !(lacksPast && timeline.distanceTo(steps) <= SHORT_REPLAY) ? await present() : undefined
  if (live !== undefined) return live
  const past = await search(log, target, spare)
  if (past?.kind === 'shown' && past.step === target) return past
  return (isPresent ? await present() : undefined) ?? past ?? { kind: 'seeking', reached: timeline.reached() }
}

/** Replays toward a step for a while. Gives undefined if it did not get there. */
async function search(log: RoomLog, target: number, spare: SpareTime): Promise<SceneView | undefined> {
  try {
    for (const began = performance.now(); performance.now() - began < PATIENCE;) {
      const scene = await spare((isTimeUp) => log.timeline.seek(target, isTimeUp))
      if (scene !== undefined) return await spare(() => shown(log, scene))
    }
    return undefined
  } catch (error) {
    return { kind: 'failed', reason: `The journal cannot be replayed this far, because ${messageOf(error)}.` }
  }
}

function shown({ runner }: RoomLog, { number, moment, recent }: Scene): SceneView {
  const text = textOf(runner, moment.state)
  return {
    kind: 'shown',
    step: number,
    diagram: recentDiagram(runner, recent),
    state: showLines(moment.state),
    text: text && printableLines(text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT)}…` : text),
  }
}
