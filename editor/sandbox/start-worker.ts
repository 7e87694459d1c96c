// The editor's end of a sandboxed worker. A student's code shares the worker, so nothing that it says is to be trusted:
// show its words as text, and its drawings as pictures.
import type { WorkerScript } from '../settings.js'
import { type AnyEditor, type AnyWorker, connect, type Remote } from './calls.js'
import { downloadFont, downloadScript } from './downloads.js'
import { startInFrame } from './frame.js'

interface Started {
  readonly remote: Remote<AnyWorker>
  /** What the worker may call. More is added when it is given its work. */
  readonly offered: AnyEditor
  end(): void
}

/** For each script, a worker that has loaded it and run nothing else. */
const spares = new Map<WorkerScript, Promise<Started>>()

/** A spare that has not answered after so many milliseconds may have died with another that ran out of memory. */
const SPARE_PATIENCE = 1500
/** The next spare is started when the last has had this long to get going. */
const SPARE_DELAY = 1000

async function start(script: WorkerScript): Promise<Started> {
  const framed = startInFrame(await downloadScript(script))
  const offered: AnyEditor = { font: downloadFont, missedFace() {} }
  const remote = connect<AnyWorker>(framed.port, offered)
  await remote.ping()
  return { remote, offered, end: () => framed.end() }
}

/** Gets a worker ready, so that it need not be waited for later. */
export function prepareWorker(script: WorkerScript): void {
  if (spares.has(script)) return
  const spare = start(script)
  spares.set(script, spare)
  spare.catch(() => spares.delete(script))
}

async function take(script: WorkerScript): Promise<Started> {
  const waiting = spares.get(script)
  spares.delete(script)
  const spare = await waiting
  if (spare === undefined) return start(script)
  const late = new Promise<false>((resolve) => setTimeout(resolve, SPARE_PATIENCE, false))
  if (await Promise.race([spare.remote.ping().then(() => true), late])) return spare
  spare.end()
  return start(script)
}

/**
 * Starts a worker that may call `offered`, and that is ended when `signal` aborts. From then on no call to it is
 * answered, so whatever awaits one goes no further.
 */
export async function startWorker<Calls extends object>(
  script: WorkerScript,
  offered: object,
  signal: AbortSignal,
  { keepSpare = true } = {},
): Promise<Remote<Calls & AnyWorker>> {
  const started = await take(script)
  if (keepSpare) setTimeout(prepareWorker, SPARE_DELAY, script)
  Object.assign(started.offered, offered)
  if (signal.aborted) started.end()
  signal.addEventListener('abort', () => started.end())
  return signal.aborted ? new Promise(() => {}) : (started.remote as Remote<Calls & AnyWorker>)
}

/** A worker counts as busy when it has not answered for this many milliseconds. */
const BUSY_AFTER = 2000

/** Tells `listener` whenever a worker stops answering, and when it answers again. */
export function watchForSilence(
  worker: Pick<Remote<AnyWorker>, 'ping'>,
  listener: (isBusy: boolean) => void,
  signal: AbortSignal,
): void {
  let unanswered = 0
  const timer = setInterval(() => {
    if (unanswered++ > 0) return listener(true)
    void worker.ping().then(() => {
      if (unanswered > 1) listener(false)
      unanswered = 0
    })
  }, BUSY_AFTER / 2)
  signal.addEventListener('abort', () => clearInterval(timer))
}
