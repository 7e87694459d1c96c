// A game while it is being written: its latest version that built, and what is wrong with its files now.
import { resolve } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Fault } from '../../core/program/fault.js'
import type { Place } from '../../core/program/place.js'
import { makeSecret } from '../../core/text/names.js'
import type { Game } from '../games/find.js'
import { describeProblem, type Problem } from '../../compile/problem.js'
import type { ServedGame } from '../site/game/route.js'
import { typeCheck } from '../../compile/node/type-check.js'
import { LiveFeed } from './live/feed.js'
import { watchFolders } from '../games/watch.js'
import { judgeExamples } from '../grading/examples.js'
import { type Build, foldersOf, failedOn, problemsOf } from './builder.js'
import { Review } from '../../compile/mistakes/review.js'
import { type Outlets, Teller } from '../../compile/mistakes/teller.js'
import { sourcesOf } from '../../compile/node/sources.js'
import { unlessTooHard } from '../../compile/node/time-limit.js'

/** Type checking waits this many milliseconds, so that the new picture gets the processor first. */
const PICTURE_FIRST = 250

export class WatchedGame {
  readonly feed = new LiveFeed({ build: makeSecret(), problems: [] })
  served: ServedGame
  private checking = new AbortController()
  private teller?: Teller

  constructor(
    private readonly found: Game,
    private readonly first: Build,
    private readonly build: () => Promise<Build>,
  ) {
    this.served = first.served ?? placeholder(found)
  }

  /** Builds again after each save, one build at a time, and calls `replace` when there is a new universe to host. */
  follow(replace: () => Promise<void>): void {
    const review = (latest: Build): void => {
      watch(foldersOf(latest, this.found))
      this.check(latest)
    }
    let rebuilding = Promise.resolve()
    const watch = watchFolders(() => {
      rebuilding = rebuilding.then(async () => review(await this.rebuild(replace))).catch(console.error)
    })
    review(this.first)
  }

  /** Shows a universe's fault in the terminal, and on the page until the next save. */
  show(problem: Problem): void {
    if (this.teller === undefined) print(problem)
    else void this.teller.tell(problem)
  }

  /** Prints a fault that a page is showing, and gives it back in the best words that there are for it. */
  async reword(fault: Fault): Promise<Fault> {
    const { clause, message, place } = fault
    const failure: Problem =
      clause === '' && message.startsWith('Error: ')
        ? { kind: 'load', message: message.replace('Error: ', ''), place }
        : { kind: 'clause', message, place }
    const told = this.forPage((await this.teller?.reword(failure)) ?? failure)
    // A fault has room for one place, which comes last.
    const { also } = told
    const words = describeProblem({ ...told, place: also && told.place, also: undefined })
    return { ...fault, message: also ? `${words}\n${also.message}` : words, place: also?.place ?? told.place }
  }

  private async rebuild(replace: () => Promise<void>): Promise<Build> {
    this.checking.abort()
    const next = await this.build()
    if (next.served !== undefined) {
      this.served = next.served
      if (next.served.game.hasUniverse) await replace()
      console.log(`Reloaded at ${new Date().toLocaleTimeString()}.`)
    }
    const isBehind = next.served === undefined && this.served.page !== undefined
    this.feed.tell({
      build: next.served === undefined ? this.feed.current().build : makeSecret(),
      problems: [],
      isBehind,
    })
    return next
  }

  /** Tells why a build failed, and what its text and its types show, unless that would only say the same again. */
  private check({ error, entries, inputs }: Build): void {
    const { signal } = (this.checking = new AbortController())
    const isReadable = !failedOn(error, ['syntax', 'import', 'export'])
    const sources = isReadable ? sourcesOf(inputs) : []
    let reviewed: Review | undefined
    // Text that is too hard to read gets no remarks, and still its type errors.
    const review = (): Review => (reviewed ??= unlessTooHard(() => new Review(sources)) ?? new Review([]))
    const typeErrors = sleep(PICTURE_FIRST).then(() =>
      isReadable && !signal.aborted ? typeCheck(entries, signal) : [],
    )
    const outlets: Outlets = {
      print: (problem) => (signal.aborted ? undefined : print(problem)),
      list: (problems) => (signal.aborted ? undefined : this.list(problems)),
    }
    this.teller = new Teller(review, typeErrors, outlets)
    for (const problem of error === undefined ? [] : problemsOf(error)) this.show(problem)
    if (error === undefined) this.showExamples(inputs, signal).catch(console.error)
  }

  private async showExamples(inputs: readonly string[], signal: AbortSignal): Promise<void> {
    await sleep(PICTURE_FIRST)
    const judged = signal.aborted ? undefined : await judgeExamples(this.found.folder, inputs)
    if (judged === undefined || signal.aborted) return
    for (const problem of judged.problems) await this.teller?.tell(problem)
    console.log(judged.tally)
  }

  private list(all: readonly Problem[]): void {
    const news = this.feed.current()
    const problems = [...new Set(all.map((problem) => describeProblem(this.forPage(problem))))]
    // A list that is sent again would come back after the student has hidden it.
    if (problems.join() !== news.problems.join()) this.feed.tell({ ...news, problems })
  }

  /** A universe's source never reaches a browser, so there a problem quotes only lines that the page has anyway. */
  private forPage(problem: Problem): Problem {
    const inPage = [this.found.world, this.found.page, ...(this.served.page?.inputs ?? [])]
    const shown = (place: Place): Place =>
      inPage.includes(resolve(place.file)) ? place : { ...place, code: undefined }
    const { place, also } = problem
    return { ...problem, place: place && shown(place), also: also && { ...also, place: shown(also.place) } }
  }
}

const print = (problem: Problem): void => console.error(`${describeProblem(problem)}\n`)

/** Stands in for a game that has never built, so that there is a page to show its problems on. */
const placeholder = ({ name }: Game): ServedGame => ({
  game: { name, title: name, about: '', hasUniverse: false, hasBot: false, pictures: { named: [] } },
})
