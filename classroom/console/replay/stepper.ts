// `teachpack replay --step`: going through a journal by hand.
import { createInterface } from 'node:readline'
import { messageOf } from '../../../core/text/show.js'
import { diagramText } from '../../../testing/diagram/text.js'
import { recentDiagram } from './recent-steps.js'
import { explained, type LoadedJournal } from './load-journal.js'
import { Timeline } from './timeline.js'
import { describeHeader, describeState, describeStep } from './describe.js'

const HELP = 'Enter: next step   b: back   a number: that step   e: the end   s: state   d: diagram   q: quit'

/** Reads commands from `input` until it ends or says q, starting at step `first`. */
export async function stepThrough(
  { stored, journal, runner }: LoadedJournal,
  first: number,
  input: NodeJS.ReadableStream,
  output: NodeJS.WritableStream,
): Promise<void> {
  const timeline = new Timeline(runner, stored)
  let scene = timeline.seek(0)

  /** Moves to a step and describes it. If the journal does not replay that far, it says why and stays. */
  function goTo(target: number): string {
    try {
      scene = timeline.seek(Math.max(0, target))
    } catch (error) {
      return messageOf(explained(error, stored.location()))
    }
    const last = scene?.recent.at(-1)?.last
    const words =
      last === undefined ? describeState(runner, 0, scene?.moment.state) : describeStep(runner, last.number, last.step)
    return (scene?.number ?? 0) < target ? `${words}\nThat is the last step.` : words
  }

  function answer(command: string): string {
    const number = scene?.number ?? 0
    if (command === '' || command === 'n') return goTo(number + 1)
    if (command === 'b') return goTo(number - 1)
    if (command === 'e') return goTo(Infinity)
    if (command === 's') return describeState(runner, number, scene?.moment.state)
    if (command === 'd') return diagramText(recentDiagram(runner, scene?.recent ?? []))
    return /^\d+$/.test(command) ? goTo(Number(command)) : HELP
  }

  const lines = createInterface({ input, output })
  const say = (text: string): void => {
    output.write(`${text}\n`)
    lines.setPrompt(`step ${scene?.number}> `)
    lines.prompt()
  }
  say([describeHeader(journal.header), HELP, goTo(first)].join('\n'))
  for await (const line of lines) {
    const command = line.trim().toLowerCase()
    if (command === 'q') break
    say(answer(command))
  }
  lines.close()
}
