import { wrongArgument } from '../../core/text/arguments.js'
import { counted, printable, show } from '../../core/text/show.js'
import { clientOf } from '../simulate/programs.js'
import { endOfTrace } from '../diagram/index.js'
import { makeFingerprints } from '../explore/fingerprint.js'
import type { Trace } from '../diagram/trace.js'

export interface SecretReport {
  readonly verdict: 'kept' | 'leaked'
  /** The verdict in words. For a leak, it has the first messages that differ and a diagram of the way there. */
  readonly summary: string
}

/** Something that the universe did to a world, at this step of a trace: a message as JSON, or null for dropping it. */
interface Heard {
  readonly step: number
  readonly json: string | null
}

type Traced = { readonly trace: Trace }

/**
 * Checks that two runs which differ only in a secret send `world` exactly the same messages, byte for byte, and drop it
 * alike. Then nothing that its player could do with those messages would reveal the secret.
 *
 *     checkSecret('Bob', simulate(dealing(['AS', '2C']), players), simulate(dealing(['KS', '2C']), players))
 */
export function checkSecret(world: string, run: Traced, otherRun: Traced): SecretReport {
  for (const [at, each] of [run, otherRun].entries()) {
    if (!Array.isArray(each?.trace)) throw wrongArgument('checkSecret', at + 2, 'a run, from simulate', each)
    clientOf('checkSecret', [...new Set(each.trace.map(({ who }) => who))].slice(1), world)
  }
  const [these, those] = [heardBy(world, run.trace), heardBy(world, otherRun.trace)]
  const name = printable(world)
  const longer = these.length > those.length ? these : those
  const at = longer.findIndex((_, index) => these[index]?.json !== those[index]?.json)
  if (at === -1) {
    if (isSameStory(run.trace, otherRun.trace))
      throw new Error('checkSecret: expects two runs that differ in a secret, but these are the same at every step.')
    const count = counted(these.filter(({ json }) => json !== null).length, 'message')
    return { verdict: 'kept', summary: `kept: ${name} is sent the same ${count} in both runs.` }
  }

  const trace = these[at] === undefined ? otherRun.trace : run.trace
  const summary = [
    `leaked: ${name} can tell the two runs apart at message ${at + 1}.`,
    `  In the first:  ${describe(these[at], those[at])}`,
    `  In the second: ${describe(those[at], these[at])}`,
    '',
    endOfTrace(trace.slice(0, ((these[at] ?? those[at]) as Heard).step + 1)),
  ]
  return { verdict: 'leaked', summary: summary.join('\n') }
}

function heardBy(world: string, trace: Trace): readonly Heard[] {
  return trace.flatMap(({ sent, dropped }, step) => [
    ...sent.filter(({ to }) => to === world).map(({ message }) => ({ step, json: JSON.stringify(message) })),
    ...(dropped.includes(world) ? [{ step, json: null }] : []),
  ])
}

/** Whether two traces have the same states and messages throughout, so that there was no secret to keep. */
function isSameStory(one: Trace, other: Trace): boolean {
  const fingerprints = makeFingerprints()
  const print = (trace: Trace, at: number): number => fingerprints.of([trace[at]?.state, trace[at]?.sent])
  return one.length === other.length && one.every((_, at) => print(one, at) === print(other, at))
}

/** What was heard. Of a long message, the part around its first difference from `other`. */
function describe(heard: Heard | undefined, other: Heard | undefined): string {
  if (heard === undefined) return 'nothing more'
  const { json } = heard
  if (json === null) return 'it is dropped'
  if (json.length <= 100) return show(JSON.parse(json), 200)
  const from = Math.max(0, json.split('').findIndex((character, at) => character !== other?.json?.[at]) - 40)
  return printable(`${from > 0 ? '…' : ''}${json.slice(from, from + 100)}${from + 100 < json.length ? '…' : ''}`)
}
