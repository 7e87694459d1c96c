// One mistake can be found three times: in the text, by the types, and when it fails. This tells it once.
import { describeProblem, type Problem } from '../problem.js'
import { TOO_EARLY } from '../type-errors.js'
import { type Failure, isOnAMissingValue, type Review } from './review.js'

/** Where a student reads of their mistakes. */
export interface Outlets {
  /** Adds to a log, from which nothing can be taken back. */
  print(problem: Problem): void
  /** Replaces the list beside the game. */
  list(problems: readonly Problem[]): void
}

/** A failure that the types may explain waits so many milliseconds for them. */
const PATIENCE = 8000
const MOST_FOUND = 10
const MOST_FAILURES = 20

/** Tells the mistakes of one version of a program. */
export class Teller {
  private failures: readonly Failure[] = []
  private listed: readonly Problem[] = []
  private readonly printed = new Set<Problem>()
  private lastPrinted = ''
  private isChecked = false
  private readonly checked: Promise<void>

  /** `review` is first asked for when it is needed. */
  constructor(
    private readonly review: () => Review,
    typeErrors: Promise<readonly Problem[]>,
    private readonly outlets: Outlets,
  ) {
    this.checked = typeErrors.then((errors) => {
      review().addTypeErrors(errors)
      this.isChecked = true
      for (const problem of this.unexplained()) this.print(problem, problem)
      this.list()
    })
  }

  /** Tells of a failure that has no other place to show. */
  async tell(failure: Failure): Promise<void> {
    this.listed = [...this.listed, await this.reword(failure)].slice(0, MOST_FAILURES)
    this.list()
  }

  /** Gives the best words for a failure that its world shows by itself. What they replace leaves the list. */
  async reword(failure: Failure): Promise<Problem> {
    // An example that fails has both of its values, and nothing says more than that.
    if (failure.kind === 'example') {
      this.print(failure, undefined)
      return failure
    }
    this.failures = [...this.failures, failure].slice(-MOST_FAILURES)
    const mayImprove = failure.kind === 'load' || isInJavaScriptsWords(failure) || isOnAMissingValue(failure)
    if (mayImprove && this.review().causeOf(failure) === undefined)
      await Promise.race([this.checked, new Promise((resume) => setTimeout(resume, PATIENCE))])
    const cause = this.review().causeOf(failure)
    const suspect = cause ? undefined : this.review().suspectFor(failure)
    const told = cause ? merged(failure, cause) : suspect ? followedBy(suspect, failure) : failure
    this.print(told, cause ?? suspect)
    this.list()
    return told
  }

  private unexplained(): readonly Problem[] {
    if (!this.isChecked) return []
    const review = this.review()
    const causes = this.failures.map((failure) => review.causeOf(failure) ?? review.suspectFor(failure))
    return review.problems.filter((problem) => !causes.includes(problem)).slice(0, MOST_FOUND)
  }

  /** Worlds side by side often have the same fault, and once is enough. */
  private print(told: Problem, cause: Problem | undefined): void {
    const text = describeProblem(told)
    if (text !== this.lastPrinted && !(cause !== undefined && this.printed.has(cause))) this.outlets.print(told)
    this.lastPrinted = text
    if (cause !== undefined) this.printed.add(cause)
  }

  private list(): void {
    this.outlets.list([...this.listed, ...this.unexplained()])
  }
}

/** Our own errors open with a name, as in "circle: expects". */
function isInJavaScriptsWords({ kind, message }: Failure): boolean {
  const thrown = kind === 'load' ? message : /threw an error: (.*)/.exec(message)?.[1]
  return thrown !== undefined && !/^\w+: /.test(thrown)
}

/** A failure has the values that went wrong, so its words are kept if they are ours. Its cause has the exact place. */
function merged(failure: Failure, cause: Problem): Problem {
  const causeSaysMore =
    isInJavaScriptsWords(failure) ||
    (failure.kind === 'load' && (cause.kind === 'clause' || cause.message.includes(TOO_EARLY)))
  if (!causeSaysMore) return { ...failure, place: cause.place, also: cause.also }
  return { ...cause, message: [cause.message, ...(/^The call was .*/m.exec(failure.message) ?? [])].join('\n') }
}

const followedBy = (suspect: Problem, { message, place }: Failure): Problem => ({
  ...suspect,
  also: place && { message: `That may be why this failed:\n${message}`, place },
})
