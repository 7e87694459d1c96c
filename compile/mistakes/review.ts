// All that can be said of a program without running it, with one problem for each mistake.
import type { Place } from '../../core/program/place.js'
import { listed } from '../../core/text/show.js'
import type { Problem } from '../problem.js'
import type { Source } from '../source.js'
import { ABOUT_A_HANDLER, isEcho } from '../type-errors.js'
import { type Code, type Finding, readCode } from './code.js'
import { lostValues } from './lost-values.js'
import { reachedFrom } from './names.js'
import { outsideTheState } from './outside-the-state.js'
import { slips } from './slips.js'
import { isFunction, isInside, type Node, nodeAt, outwardFrom, placeOf, sourceOf } from './tree.js'
import { wrongClauses } from './wrong-clauses.js'
import { wrongEvents } from './wrong-events.js'
import { wrongKeys } from './wrong-keys.js'

/** What went wrong when a program ran. It is a 'load' problem if that was outside every handler. */
export type Failure = Problem

export const isOnAMissingValue = ({ message }: Failure): boolean =>
  /was given (undefined|NaN)|threw an error: .*\b(undefined|is not a function|is not iterable)/.test(message)

export class Review {
  private readonly code: Code
  private readonly findings: ReadonlyMap<Problem, Finding>
  private readonly keys: readonly Problem[]
  /** Each type error that is told, with all of its places. */
  private typeErrors: ReadonlyMap<Problem, readonly (Place | undefined)[]> = new Map()

  constructor(sources: readonly Source[]) {
    this.code = readCode(sources)
    this.keys = wrongKeys(sources)
    const all = [wrongClauses, slips, outsideTheState, lostValues, wrongEvents].flatMap((find) => find(this.code))
    const keyNodes = this.keys.map(({ place }) => nodeAt(this.code.trees, place))
    const kept: Finding[] = []
    for (const finding of all)
      if (!keyNodes.includes(finding.at) && !kept.some((other) => explains(other, finding.at))) kept.push(finding)
    this.findings = new Map(kept.toSorted(inReadingOrder).map((finding) => [problemOf(finding), finding]))
  }

  /** What will fail comes before what only does nothing. */
  get problems(): readonly Problem[] {
    const found = [...this.findings.keys()]
    const ofKind = (kind: Problem['kind']): readonly Problem[] => found.filter((each) => each.kind === kind)
    return [...ofKind('clause'), ...this.typeErrors.keys(), ...ofKind('remark'), ...ofKind('key'), ...this.keys]
  }

  /** Takes in the type errors, but for those that only say again what has been found. */
  addTypeErrors(errors: readonly Problem[]): void {
    const isNews = ({ place }: Problem): boolean => {
      const node = nodeAt(this.code.trees, place)
      return node === undefined || ![...this.findings.values()].some((finding) => explains(finding, node))
    }
    this.typeErrors = withoutRepeats(errors.filter(isNews).map((error) => this.atItsHandler(error)))
  }

  /** The problem that is the same mistake as a failure, if there is one. */
  causeOf({ kind, place }: Failure): Problem | undefined {
    const node = nodeAt(this.code.trees, place)
    if (node === undefined) return undefined
    const isBeside = (other: Place | undefined): boolean =>
      statementOf(nodeAt(this.code.trees, other)) === statementOf(node)
    const found = [...this.findings].find(([problem, finding]) => {
      if (finding.runs !== undefined) return kind === 'load' && [...finding.runs].some((code) => isInside(node, code))
      return finding.kind === 'clause'
        ? isBeside(problem.place)
        : isInside(node, finding.at) && finding.at.type !== 'CallExpression'
    })
    // A type that was left out makes nothing fail.
    const typeErrors = [...this.typeErrors].filter(([{ message }]) => !isEcho(message))
    return (found ?? typeErrors.find(([, places]) => places.some(isBeside)))?.[0]
  }

  /** A wrong value is often made in one step, and fails in a later one. This is the type error that may have made it. */
  suspectFor(failure: Failure): Problem | undefined {
    const node = nodeAt(this.code.trees, failure.place)
    if (node === undefined || !isOnAMissingValue(failure)) return undefined
    const programs = [...new Set(this.code.clauses.map(({ call }) => call))].map((call) => [...reachedFrom([call])])
    const own = programs.find((parts) => parts.some((part) => isInside(node, part))) ?? []
    return [...this.typeErrors.keys()].find(({ message, place }) => {
      const other = nodeAt(this.code.trees, place)
      return other !== undefined && !isEcho(message) && own.some((part) => isInside(other, part))
    })
  }

  /** TypeScript blames a clause for what is wrong in the function that it names. */
  private atItsHandler(error: Problem): Problem {
    const node = nodeAt(this.code.trees, error.place)
    const clause = this.code.clauses.find(
      ({ field }) => node !== undefined && field.key.start === node.start && isInside(node, field),
    )
    const isMisplaced = clause !== undefined && isFunction(clause.value) && ABOUT_A_HANDLER.test(error.message)
    return isMisplaced ? { ...error, place: placeOf(clause.value) } : error
  }
}

const explains = ({ at, explains: nodes = [at] }: Finding, node: Node): boolean =>
  node === at || nodes.some((outer) => isInside(node, outer))

const inReadingOrder = ({ at: one }: Finding, { at: other }: Finding): number =>
  sourceOf(one).file.localeCompare(sourceOf(other).file) || (one.start ?? 0) - (other.start ?? 0)

const problemOf = ({ kind = 'remark', at, message, also }: Finding): Problem => ({
  kind,
  message,
  place: placeOf(at),
  also: also && { message: also.message, place: placeOf(also.at) },
})

/** The innermost statement or function around a node. Two complaints about one of these are taken for one mistake. */
function statementOf(node: Node | undefined): Node | undefined {
  const isWhole = (each: Node): boolean => isFunction(each) || /(?<!Block)Statement$|Declaration$/.test(each.type)
  const whole = node && outwardFrom(node).find(isWhole)
  return whole?.type === 'ExportNamedDeclaration' ? (whole.declaration ?? whole) : whole
}

/** A name that is missing is missing wherever it is used. That is said once, at the first of those places. */
function withoutRepeats(errors: readonly Problem[]): Map<Problem, readonly (Place | undefined)[]> {
  const groups = new Map<string, Problem[]>()
  for (const error of errors) {
    const key = `${error.place?.file} ${error.message}`
    groups.set(key, [...(groups.get(key) ?? []), error])
  }
  return new Map([...groups.values()].map((group) => [summed(group), group.map(({ place }) => place)]))
}

function summed(group: readonly Problem[]): Problem {
  const first = group[0] as Problem
  const lines = [...new Set(group.map(({ place }) => String(place?.line)))].slice(1, 10)
  if (lines.length === 0) return first
  const where = `${lines.length === 1 ? 'line' : 'lines'} ${listed(lines, 'and')}`
  return { ...first, message: `${first.message}\nThe same goes for ${where}.` }
}
