// One run of a project's tests, a file at a time, and what it shows.
import { type ReadonlySignal, signal } from '@preact/signals'
import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import type { VNode } from 'preact'
import { describeProblem } from '../../compile/problem.js'
import { counted } from '../../core/text/show.js'
import { compile } from '../compiling/compile.js'
import { StepThrough } from '../explorer/film-view.js'
import { askOnce } from '../sandbox/ask-once.js'
import { said } from '../sandbox/said.js'
import type { Files } from '../settings.js'
import { PlaceLink } from '../workbench/failure-view.js'
import type { Workbench } from '../workbench/workbench.js'
import { TestResult, type TestsCalls, type TestsEditor } from './calls.js'

const SIGNS = { fails: '✗', skipped: '–', passes: '✓' }
const ORDER = Object.keys(SIGNS)

function tallyOf(results: readonly TestResult[]): string {
  const count = (wanted: string): number => results.filter(({ state }) => state === wanted).length
  const skipped = count('skipped') === 0 ? '' : `, and ${count('skipped')} skipped`
  return `${count('passes')} of ${counted(count('passes') + count('fails'), 'test')} passed${skipped}.`
}

export class TestRun {
  private readonly results = signal<readonly TestResult[]>([])
  private readonly progress = signal('Starting the tests…')
  private readonly verdict: ReadonlySignal<string | undefined>

  constructor(
    private readonly bench: Workbench,
    paths: readonly string[],
  ) {
    this.verdict = bench.verdictOn(
      'tests',
      (stopped) => this.runAll(bench.project.files(), paths, stopped),
      () => `Stopped. ${this.progress.peek()}`,
    )
  }

  private async runAll(files: Files, paths: readonly string[], stopped: AbortSignal): Promise<string> {
    for (const path of paths) {
      const found = await this.runFile(files, path, stopped)
      this.results.value = [...this.results.peek(), ...found]
    }
    return tallyOf(this.results.peek())
  }

  private async runFile(files: Files, path: string, stopped: AbortSignal): Promise<readonly TestResult[]> {
    const compiled = await compile(files, path, stopped)
    if (E.isLeft(compiled))
      return compiled.left.slice(0, 1).map(({ place, ...problem }) => ({
        name: path,
        state: 'fails',
        printed: [],
        message: describeProblem(problem),
        place,
      }))
    const editor: TestsEditor = {
      began: (name, before, count) => (this.progress.value = `Test ${before + 1} of ${count} in ${path}: ${name}`),
    }
    return said(
      t.array(TestResult),
      await askOnce<TestsCalls, unknown>('tests', editor, stopped, (worker) => worker.run(compiled.right)),
    )
  }

  readonly View = ({ again }: { readonly again: VNode }): VNode => (
    <>
      <p class="verdict" aria-busy={this.verdict.value === undefined}>
        {again} <b>{this.verdict.value ?? this.progress.value}</b>
      </p>
      <ul class="results" aria-label="Tests">
        {this.results.value
          .toSorted((one, other) => ORDER.indexOf(one.state) - ORDER.indexOf(other.state))
          .map(({ name, state, printed, message, place, difference, film }, at) => (
            <li key={`${at} ${name}`} class={state}>
              <b>{SIGNS[state]}</b> {name} {place && <PlaceLink bench={this.bench} place={place} />}
              {film && <StepThrough film={film} title={name} />}
              {message !== undefined && <pre>{message}</pre>}
              {difference !== undefined && (
                <img
                  class="drawing"
                  alt="The expected image, the actual one, and their difference"
                  src={`data:image/png;base64,${difference}`}
                />
              )}
              {printed.length > 0 && <pre class="dim">{printed.join('\n')}</pre>}
            </li>
          ))}
      </ul>
    </>
  )
}
