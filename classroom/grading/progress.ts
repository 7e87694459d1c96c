const WIDTH = 30

/** A bar of `share`, from 0 to 1. It is full only when everything is done. */
export function bar(share: number, width = WIDTH): string {
  const filled = Math.floor(share * width)
  return '█'.repeat(filled) + '░'.repeat(width - filled)
}

/** Tells on standard error how long work is going. */
export interface ProgressMeter {
  show(line: string): void
  /** Takes the line off a terminal, or gives a log the last one. */
  finish(): void
}

/** A log cannot be written over, so it gets a new line this many milliseconds after the last. */
const LOG_EVERY = 5000

export function progressMeter(): ProgressMeter {
  const { stderr } = process
  if (stderr.isTTY)
    return { show: (line) => void stderr.write(`\r\x1b[K${line}`), finish: () => void stderr.write('\r\x1b[K') }

  let due = 0
  let unwritten = ''
  function write(): void {
    stderr.write(unwritten)
    unwritten = ''
    due = performance.now() + LOG_EVERY
  }
  function show(line: string): void {
    unwritten = `${line}\n`
    if (performance.now() >= due) write()
  }
  return { show, finish: write }
}
