// Runs real Racket programs. 2htdp/universe needs a display even for a universe, so one is made where there is none.
import { afterAll } from 'vitest'
import { folderWith, start, type Started } from './cli.js'
import { findProgram } from './programs.js'

const racket = findProgram('TEACHPACK_RACKET', ['racket'])
const lacksDisplay = process.platform === 'linux' && !process.env['DISPLAY']
const xvfbRun = lacksDisplay ? findProgram('TEACHPACK_XVFB_RUN', ['xvfb-run']) : undefined

/** For `describe.skipIf(noRacket)`. */
export const noRacket: boolean = racket === undefined || (lacksDisplay && xvfbRun === undefined)

const onDisplay = new Set<Started>()

afterAll(() => Promise.all([...onDisplay].map((started) => started.stop())))

/** Starts a program that needs no display, given as the text of a file. */
export function startPlainRacket(source: string): Started {
  return start(racket ?? 'racket', ['program.rkt'], folderWith({ 'program.rkt': source }))
}

/** Starts a world or a universe, given as the text of a file. `flags` come after the file has been run. */
export function startRacket(source: string, flags: readonly string[] = []): Started {
  const folder = folderWith({ 'program.rkt': source })
  const args = ['-t', 'program.rkt', ...flags]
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
