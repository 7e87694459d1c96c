// A worker for one question.
import * as t from 'io-ts'
import type { WorkerScript } from '../settings.js'
import type { AnyWorker, Remote } from './calls.js'
import { downloadFont, fonts } from './downloads.js'
import { startWorker } from './start-worker.js'

/**
 * Starts a worker, asks it, and ends it. If it read pixels of text before the font had arrived, its answer may be wrong,
 * so the font is fetched and a new one is asked. If `signal` aborts first, there is never an answer.
 */
export async function askOnce<Calls extends object, Answer>(
  script: WorkerScript,
  offered: object,
  signal: AbortSignal,
  ask: (worker: Remote<Calls & AnyWorker>) => Promise<Answer>,
): Promise<Answer> {
  const life = new AbortController()
  const end = (): void => life.abort()
  signal.addEventListener('abort', end)
  if (signal.aborted) end()
  const had = new Set(fonts.keys())
  const missed = new Set<string>()
  const missedFace = (face: unknown): unknown => t.string.is(face) && !had.has(face) && missed.add(face)
  try {
    const answer = await ask(await startWorker<Calls>(script, { ...offered, missedFace }, life.signal))
    if (missed.size === 0) return answer
  } finally {
    signal.removeEventListener('abort', end)
    end()
  }
  await Promise.all([...missed].map(downloadFont))
  return askOnce(script, offered, signal, ask)
}
