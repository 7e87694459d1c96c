import { wrongArgument } from '../../core/text/arguments.js'
import { checkOptions, oneOfNames, rule } from '../../core/program/options.js'
import type { Step, Trace } from './trace.js'
import { layOut } from './layout.js'
import { diagramMermaid } from './mermaid.js'
import { diagramSvg } from './svg.js'
import { diagramText } from './text.js'

const FORMATS = { text: diagramText, svg: diagramSvg, mermaid: diagramMermaid }

export interface DiagramOptions {
  /** 'text' by default. */
  readonly format?: keyof typeof FORMATS
  /** Show only this many events, the last ones. */
  readonly last?: number
}

const RULES = {
  format: oneOfNames(...Object.keys(FORMATS)),
  last: rule('a whole number above 0', (last) => Number.isInteger(last) && (last as number) > 0),
}

/**
 * Draws a trace as a sequence diagram.
 *
 *     console.log(sequenceDiagram(run.trace))
 */
export function sequenceDiagram(trace: Trace, options: DiagramOptions = {}): string {
  if (!Array.isArray(trace) || !trace.every((step?: Partial<Step>) => step?.event !== undefined))
    throw wrongArgument('sequenceDiagram', 1, 'a trace', trace)
  checkOptions('sequenceDiagram', options, RULES)
  return FORMATS[options.format ?? 'text'](layOut(trace, { last: options.last }))
}

/** As much of a trace as belongs in the message of a failing test. */
export const endOfTrace = (trace: Trace): string => diagramText(layOut(trace, { last: 40 }))
