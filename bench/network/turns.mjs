// Runs trials side by side. A shared machine's speed wanders from one second to the next, so the trials that are to
// be compared take short turns, and all meet the same conditions. Only one has work to do at a time.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { here } from './processes.mjs'

/** Starts a program, and lets it run until it waits for a turn (see `myTurn`), or has ended with `finish`. */
async function start({ program, args = [] }, seconds) {
  const child = fork(here(program), args, { stdio: ['ignore', 'inherit', 'pipe', 'ipc'], timeout: seconds * 1000 })
  let figures
  let complaints = ''
  let pause
  child.on('message', (message) => (message === 'waiting' ? pause() : (figures = message)))
  child.stderr.on('data', (text) => (complaints += text))

  const trial = {
    /** `{ figures }` or `{ failure }`, once it has ended. */
    outcome: undefined,
    takeTurn() {
      // A trial that has just failed is not there to hear this, and its end is on the way.
      child.send('go', () => {})
      return untilPause()
    },
  }
  // The server shares the error pipe, so this waits for it to end too.
  const ended = once(child, 'close').then(() => {
    if (figures === undefined) process.stderr.write(complaints)
    const failure = child.killed
      ? `It took over ${seconds} s.`
      : (/^\w*Error.*/m.exec(complaints)?.[0] ?? 'It ended early.')
    trial.outcome = figures === undefined ? { failure } : { figures }
  })
  const untilPause = () => Promise.race([ended, new Promise((paused) => (pause = paused))])
  await untilPause()
  return trial
}

/** Gives each program's outcome. Together they may take `secondsEach` for each. */
export async function runInTurns(programs, secondsEach) {
  const trials = []
  for (const program of programs) trials.push(await start(program, secondsEach * programs.length))
  while (trials.some(({ outcome }) => outcome === undefined)) {
    for (const trial of trials) if (trial.outcome === undefined) await trial.takeTurn()
  }
  return trials.map(({ outcome }) => outcome)
}

/** For a trial: lets each of the others have a turn. Run by itself, it goes straight on. */
export async function myTurn() {
  if (process.send === undefined) return
  process.send('waiting')
  await once(process, 'message')
}
