// The results of a run are plain data: `{ date, machine, settings, versions, trials }`. A trial is
// `{ workload, server, round }` with either `figures`, which are numbers by name, or the `failure` that ended it.
import { median } from './statistics.mjs'

export const trialsOf = ({ trials }, workload, server) =>
  trials.filter((trial) => trial.workload === workload && trial.server === server)

/** One figure from each round that has it. There are none if any round failed: a lost message spoils the rest. */
export function roundsOf(results, workload, server, name) {
  const trials = trialsOf(results, workload, server)
  if (trials.some(({ failure }) => failure !== undefined)) return []
  return trials.map(({ figures }) => figures[name]).filter(Number.isFinite)
}

/** The median of a figure over the rounds, or NaN if it was not measured. */
export const medianIn = (results, workload, server, name) => median(roundsOf(results, workload, server, name))

/** Whether the server fell behind in the hall in most rounds. */
export const fellBehind = (results, server) => medianIn(results, 'hall', server, 'behind') >= 0.5

/** Whether a trial was stopped before everything had arrived, so that its figures come from the part that had. */
export const wasCutShort = (results, workload, server) => medianIn(results, workload, server, 'undelivered') > 0

/** Whether the load process was nearly always busy, and more so than the server. Times are then upper bounds. */
export const wasLoadBound = (results, workload, server) =>
  medianIn(results, workload, server, 'loadBusy') > Math.max(85, medianIn(results, workload, server, 'serverBusy'))
