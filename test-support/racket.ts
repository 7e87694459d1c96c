// Runs real Racket programs. 2htdp/universe needs a display even for a universe, so one is made where there is none.
import { afterAll } from 'vitest'
import { folderWith, start, type Started } from './cli.js'
import { findProgram } from './programs.js'

const racket = findProgram('TEACHPACK_RACKET', ['racket'])
const lacksDisplay = process.platform === 'linux' && !process.env['DISPLAY']
const xvfbRun = lacksDisplay ? findProgram('TEACHPACK_XVFB_RUN', ['xvfb-run']) : undefined

/** For `describe.skipIf(noRacket)`. */
export const noRacket: boolean = racket === undefined || (lacksDisplay && xvfbRun === undefined)

const RUN_CHECKS = `(let ([checks '(submod "program.rkt" test)])
  (when (module-declared? checks #t) (dynamic-require checks #f)))`

const onDisplay = new Set<Started>()

afterAll(() => Promise.all([...onDisplay].map((started) => started.stop())))

/** Starts a program that needs no display, given as the text of a file. */
export function startPlainRacket(source: string): Started {
  return start(racket ?? 'racket', ['program.rkt'], folderWith({ 'program.rkt': source }))
}

/** Runs a world or a universe, given as the text of a file, and then its check-expects. */
export function startRacket(source: string): Started {
  const folder = folderWith({ 'program.rkt': source })
  // Racket would wait for the window to be closed, and keep its output until then.
  const args = ['-t', 'program.rkt', '-l', 'racket/base', '-e', RUN_CHECKS, '-e', '(exit)']
  if (xvfbRun === undefined) return start(racket ?? 'racket', args, folder)

  // xvfb-run passes no signal on, so it gets a process group of its own, with Racket and the display in it.
  const leader = start('setsid', [xvfbRun, '--auto-servernum', racket ?? 'racket', ...args], folder)
  const started: Started = {
    ...leader,
    stop() {
      const { pid } = leader.child
      if (onDisplay.delete(started) && pid !== undefined) process.kill(-pid, 'SIGTERM')
      return leader.finished
    },
  }
  onDisplay.add(started)
  leader.child.on('exit', () => onDisplay.delete(started))
  return started
}
