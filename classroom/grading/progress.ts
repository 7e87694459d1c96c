const WIDTH = 30

/** A bar of `share`, from 0 to 1. It is full only when everything is done. */
export function bar(share: number, width = WIDTH): string {
  const filled = Math.floor(share * width)
  return '█'.repeat(filled) + '░'.repeat(width - filled)
}

/** Shows progress through `total` submissions on standard error, and gives the function that counts one as done. */
export function progressBar(total: number): () => void {
  if (total < 2) return () => {}
  const tenths = (count: number): number => Math.floor((10 * count) / total)
  let done = 0
  const draw = (): void => {
    const line = `${bar(done / total)} ${done}/${total} submissions`
    // A log cannot be redrawn, so it gets a line for each tenth.
    if (process.stderr.isTTY) process.stderr.write(`\r${line}${done === total ? '\n\n' : ''}`)
    else if (done > 0 && tenths(done) > tenths(done - 1)) process.stderr.write(`${line}\n`)
  }
  draw()
  return () => {
    done++
    draw()
  }
}
