// Sends what a page prints to the terminal of `teachpack run`.
import { counted } from '../../../core/text/show.js'

export const PRINTED_PATH = '/_teachpack/printed'

/** One request at a time carries at most so many characters, and then there is a rest of so many milliseconds. */
const MOST_CHARACTERS = 40_000
const REST = 50

/** Gives the function that prints lines in the terminal. Those that come faster than they can be sent are counted. */
export function terminalAt(address: string): (lines: readonly string[]) => void {
  let waiting: string[] = []
  let [characters, dropped, isSending] = [0, 0, false]

  async function sendAll(): Promise<void> {
    while (waiting.length > 0) {
      const lines = dropped === 0 ? waiting : [...waiting, `… and ${counted(dropped, 'more line')}, too fast to print`]
      ;[waiting, characters, dropped] = [[], 0, 0]
      // Once the server has stopped there is no terminal, and the panel still has the lines.
      await fetch(address, { method: 'POST', body: JSON.stringify(lines) }).catch(() => {})
      await new Promise((resume) => setTimeout(resume, REST))
    }
    isSending = false
  }

  return (lines) => {
    for (const line of lines) {
      characters += line.length + 1
      if (characters <= MOST_CHARACTERS) waiting.push(line)
      else dropped++
    }
    if (!isSending) queueMicrotask(() => void sendAll())
    isSending = true
  }
}
