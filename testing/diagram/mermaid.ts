// A sequence diagram as Mermaid source. Mermaid's arrows are level, so each is drawn where it arrives.
import { counted } from '../../core/text/show.js'
import type { Arrow, Diagram } from './layout.js'
import { wrap } from './wrap.js'

const HEADS: Readonly<Record<Arrow['kind'], string>> = { join: '->>', message: '->>', goodbye: '-x' }

/** Writes a diagram for a ```mermaid block. */
export function diagramMermaid({ lanes, rows, arrows, skipped }: Diagram): string {
  const idOf = (lane: string): string => `p${lanes.indexOf(lane)}`
  const line = ({ from, to }: Arrow, head: string, text: string): string =>
    `${idOf(from)}${head}${idOf(to)}: ${words(text)}`
  const arrivals = new Map<number | undefined, Arrow[]>()
  for (const arrow of arrows)
    arrivals
      .set(arrow.arrived, arrivals.get(arrow.arrived) ?? [])
      .get(arrow.arrived)
      ?.push(arrow)

  const body = rows.flatMap(({ lane, title, details }, at) => {
    const landing = arrivals.get(at) ?? []
    const incoming = landing.filter(({ to }) => to === lane)
    const outgoing = landing.filter(({ to }) => to !== lane)
    const told = details.filter(({ to }) => to === undefined || outgoing.length === 0).map(({ text }) => text)
    const notes = incoming.length === 0 ? [title, ...told] : told
    const note = notes.length === 0 ? [] : [`Note over ${idOf(lane)}: ${notes.map(words).join('<br/>')}`]
    const draw = (arrow: Arrow): string => line(arrow, HEADS[arrow.kind], arrow.label)
    const isFault = details.some(({ kind }) => kind === 'fault')
    return [
      ...incoming.map(draw),
      ...(isFault ? ['rect rgb(255, 220, 220)', ...note, 'end'] : note),
      ...outgoing.map(draw),
    ]
  })

  const lines = [
    ...lanes.map((lane) => `participant ${idOf(lane)} as ${words(lane)}`),
    ...(skipped > 0 ? [`Note over p0: ${counted(skipped, 'earlier step')}`] : []),
    ...body,
    ...(arrivals.get(undefined) ?? [])
      .filter(({ kind }) => kind === 'message')
      .map((arrow) => line(arrow, '--)', `not arrived: ${arrow.label}`)),
  ]
  return `sequenceDiagram\n${lines.map((each) => `  ${each}\n`).join('')}`
}

/** Text in short lines, with whatever might mean something to Mermaid, or to HTML, written as a character's number. */
function words(text: string): string {
  const spelled = (part: string): string =>
    part.replace(
      /[^\p{L}\p{N} ,.'()[\]{}…!?_+=/:-]|(?<=^\s*(?:no)?wrap):|^:/giu,
      (character) => `#${character.codePointAt(0)};`,
    )
  return wrap(text, 44).map(spelled).join('<br/>') || '#32;'
}
