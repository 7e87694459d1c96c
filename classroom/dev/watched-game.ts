// A game while it is being written: its latest version that built, and what is wrong with its files now.
import { resolve } from 'node:path'
import { describeFault, type Fault } from '../../core/program/fault.js'
import { makeSecret } from '../../core/text/names.js'
import type { Game } from '../games/find.js'
import { describeProblem, type Problem } from '../../compile/problem.js'
import type { ServedGame } from '../site/game/route.js'
import { typeCheck } from '../../compile/node/type-check.js'
import { LiveFeed } from './live/feed.js'
import { watchFolders } from '../games/watch.js'
import { type Build, foldersOf, failedOn, problemsOf } from './builder.js'
import { wrongKeys } from './wrong-keys.js'

/** Type checking waits this many milliseconds, so that the new picture gets the processor first. */
const PICTURE_FIRST = 250

export class WatchedGame {
  readonly feed = new LiveFeed({ build: makeSecret(), problems: [] })
  served: ServedGame
  private checking = new AbortController()
  private lastFault?: string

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

  /** Shows problems in the terminal, and on the page until the next save. */
  show(problems: readonly Problem[]): void {
    for (const problem of problems) console.error(`${describeProblem(problem)}\n`)
    const forPage = problems.map((problem) => describeProblem(withoutServerCode(problem, this.served, this.found)))
    const news = this.feed.current()
    this.feed.tell({ ...news, problems: [...new Set([...news.problems, ...forPage])].slice(0, 20) })
  }

  /** Prints a fault that a page is showing. Worlds side by side often have the same one, and once is enough. */
  printFault(fault: Fault): void {
    const text = describeFault(fault)
    if (text !== this.lastFault) console.error(`${text}\n`)
    this.lastFault = text
  }

  private async rebuild(replace: () => Promise<void>): Promise<Build> {
    this.checking.abort()
    const next = await this.build()
    this.lastFault = undefined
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

  /** Shows why a build failed. Then it checks the types and the keys, unless that would only say the same again. */
  private check({ error, entries, inputs }: Build): void {
    const { signal } = (this.checking = new AbortController())
    if (error !== undefined) this.show(problemsOf(error))
    if (failedOn(error, ['syntax', 'import'])) return
    const checkCode = async (): Promise<void> => {
      const problems = [...(await typeCheck(entries, signal)), ...wrongKeys(inputs)]
      if (!signal.aborted) this.show(problems.slice(0, 10))
    }
    setTimeout(() => void (signal.aborted || checkCode()), PICTURE_FIRST)
  }
}

/** Stands in for a game that has never built, so that there is a page to show its problems on. */
const placeholder = ({ name }: Game): ServedGame => ({
  game: { name, title: name, about: '', hasUniverse: false, hasBot: false, pictures: { named: [] } },
})

/** A universe's source never reaches a browser, so there a problem quotes only lines that the page has anyway. */
function withoutServerCode(problem: Problem, served: ServedGame, { world, page }: Game): Problem {
  const { place } = problem
  if (place === undefined || [world, page, ...(served.page?.inputs ?? [])].includes(resolve(place.file))) return problem
  return { ...problem, place: { ...place, code: undefined } }
}
