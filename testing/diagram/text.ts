// A sequence diagram for a terminal. A dotted arrow is a message setting out, and a solid one is its arrival.
import { counted } from '../../core/text/show.js'
import type { Arrow, Diagram, Row } from './layout.js'
import type { Detail } from './captions.js'
import { fitLaneNames } from './lane-names.js'
import { shorten, wrap } from './wrap.js'

const WIDTH = 110
const MARGIN = 6

/** Draws a diagram as lines of text. */
export function diagramText({ lanes, rows, arrows, skipped }: Diagram): string {
  const gap = lanes.length <= 5 ? 10 : 6
  const column = (lane: string): number => lanes.indexOf(lane) * gap + Math.floor(gap / 2) - 1
  const lifelines = (): string[] => {
    const cells = Array<string>(lanes.length * gap - 2).fill(' ')
    for (const lane of lanes) cells[column(lane)] = '|'
    return cells
  }
  /** Draws from beside one lane to `short` columns before another. */
  const stroke = (cells: string[], from: string, to: string, shaft: string, head: string, short: number): void => {
    const way = Math.sign(column(to) - column(from))
    const end = column(to) - way * short
    for (let at = column(from) + way; at !== end; at += way) if (cells[at] === ' ') cells[at] = shaft
    cells[end] = head === '>' && way < 0 ? '<' : head
  }
  const lines = (margin: string, cells: readonly string[], indent: string, text: string): readonly string[] =>
    wrap(text, WIDTH - MARGIN - cells.length - 4).map((part, at) =>
      at === 0
        ? `${margin.padStart(MARGIN - 1)} ${cells.join('')}${indent}${part}`
        : `${' '.repeat(MARGIN)}${lifelines().join('')}${indent}    ${part}`,
    )

  const arrivals = new Map(
    arrows.filter(({ to, arrived }) => to === rows[arrived ?? -1]?.lane).map((a) => [a.arrived, a]),
  )
  const drawEvent = (row: Row, arrow: Arrow | undefined): readonly string[] => {
    const cells = lifelines()
    if (arrow !== undefined) stroke(cells, arrow.from, arrow.to, '-', arrow.kind === 'goodbye' ? 'x' : '>', 1)
    cells[column(row.lane)] = row.details.some(({ kind }) => kind === 'fault') ? '!' : 'o'
    return lines(String(row.step), cells, '', row.title)
  }
  const drawDetail = (row: Row, { kind, to = [], text }: Detail): readonly string[] => {
    const cells = lifelines()
    for (const lane of to) if (lanes.includes(lane)) stroke(cells, row.lane, lane, '.', kind === 'drop' ? 'x' : '>', 3)
    return lines('', cells, '  ', text)
  }

  const unarrived = arrows.filter(({ kind, arrived }) => kind === 'message' && arrived === undefined)
  return [
    ...heading(lanes, gap),
    ...(skipped === 0 ? [] : lines('', lifelines(), '', `(${counted(skipped, 'earlier step')})`)),
    ...rows.flatMap((row, at) => [
      ...drawEvent(row, arrivals.get(at)),
      ...row.details.flatMap((detail) => drawDetail(row, detail)),
    ]),
    ...unarrived.slice(0, 8).map(({ from, to, label }) => shorten(`Not arrived: ${from} to ${to}, ${label}`, WIDTH)),
    ...(unarrived.length > 8 ? [`Not arrived: ${unarrived.length - 8} more`] : []),
  ].join('\n')
}

/** The lanes' names, on one line or two. */
function heading(lanes: readonly string[], gap: number): readonly string[] {
  const { names, levels } = fitLaneNames(lanes, gap - 1, 2 * gap - 1)
  return Array.from({ length: levels }, (_, level) => {
    const indent = ' '.repeat(MARGIN + level * gap - ((levels - 1) * gap) / 2)
    const cells = names.filter((_name, at) => at % levels === level).map((name) => centred(name, levels * gap))
    return `${indent}${cells.join('')}`.trimEnd()
  })
}

const centred = (text: string, width: number): string =>
  text.padStart(Math.floor((width + text.length - 1) / 2)).padEnd(width)
