import { locateFault } from '../../../compile/node/load.js'
import type { Fault } from '../../../core/program/fault.js'
import type { Report } from '../../../universe/room/reports.js'
import type { RoomLabel } from '../../console/room-id.js'
import type { CountedReport } from '../calls.js'

/** Milliseconds between batches. */
const GAP = 100

/** A batch has at most this many different reports about one world, and about all that is no world's. */
const MOST = { eachWorld: 4, ofNoWorld: 200 }

const LONGEST_TEXT = 4000

/** Gives the function that takes reports. Equal ones are counted, so that a flood costs the server nothing. */
export function reportsInBatches(
  labelOf: (code: string) => RoomLabel | undefined,
  send: (reports: readonly CountedReport[]) => void,
): { (report: Report): void; flush(): void } {
  const batch = new Map<string, Map<string, CountedReport>>()
  let sentAt = -Infinity

  function flush(): void {
    const places = new Map<string, Fault['place']>()
    function located(report: Report): Report {
      const { fault } = report
      if (fault === undefined) return report
      const origin = `${fault.blame} ${fault.handlerText} ${fault.stack}`
      if (!places.has(origin)) places.set(origin, locateFault(fault).place)
      return { ...report, fault: { ...fault, place: fault.place ?? places.get(origin) } }
    }
    const all = [...batch.values()].flatMap((reports) => [...reports.values()])
    batch.clear()
    sentAt = performance.now()
    if (all.length > 0) send(all.map((counted) => ({ ...counted, report: located(counted.report) })))
  }

  function add(report: Report): void {
    const { type, room, world, text } = report
    if (batch.size === 0) setTimeout(flush, Math.max(0, sentAt + GAP - performance.now()))
    const about = world === undefined ? '' : `${room} ${world}`
    const reports = batch.get(about) ?? new Map<string, CountedReport>()
    const gist = `${type} ${room} ${text.slice(0, LONGEST_TEXT).split('\n', 1)[0]}`
    const count = (reports.get(gist)?.count ?? 0) + 1
    // What is said of a journal is said only once, so none of it is dropped.
    if (count === 1 && type !== 'storage' && reports.size >= (world === undefined ? MOST.ofNoWorld : MOST.eachWorld))
      return
    batch.set(about, reports.set(gist, { report, room: room === undefined ? undefined : labelOf(room), count }))
  }
  return Object.assign(add, { flush })
}
