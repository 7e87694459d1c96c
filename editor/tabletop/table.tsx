// A prototype, being played: its universe in a worker, and each player's page in a sandboxed frame of its own.
import { signal } from '@preact/signals'
import type { VNode } from 'preact'
import { type Problem, ProblemError } from '../../compile/problem.js'
import { messageOf } from '../../core/text/show.js'
import { RUN } from '../running/launcher.js'
import { MOST_PLAYERS } from '../running/run.js'
import { HostedUniverse } from '../running/universe/hosted.js'
import { type Destination, linkTo } from '../running/world/link.js'
import { answerWith, type Request } from '../sandbox/relay.js'
import type { Workbench } from '../workbench/workbench.js'
import './table.css'
import { tableProgram } from './table-program.js'

/** What a student's scripts send is shown in these frames, so they can make no request. */
const POLICY = "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: blob:"

export class Table {
  private readonly ready = signal<{ readonly page: string; readonly destination: Destination } | undefined>(undefined)
  private readonly isOver = signal(false)
  private readonly players = signal(2)
  private readonly shown = signal(0)
  private readonly isLarge = signal(false)
  private readonly activity: AbortController

  /** `path` is the prototype's. */
  constructor(
    private readonly bench: Workbench,
    path: string,
  ) {
    this.activity = bench.begin(RUN)
    this.activity.signal.addEventListener('abort', () => (this.isOver.value = true))
    bench.report(RUN, [])
    this.start(path).catch((error: unknown) => {
      if (this.activity.signal.aborted) return
      const problems =
        error instanceof ProblemError ? error.problems : [{ kind: 'other', message: messageOf(error) } as const]
      for (const problem of problems) this.tell(problem)
      this.activity.abort()
    })
  }

  /** A line of the tabletop's own is nothing that a student can open. */
  private tell(problem: Problem): void {
    const isOwn = this.bench.project.paths.peek().includes(problem.place?.file ?? '')
    this.bench.add(RUN, isOwn ? problem : { ...problem, place: undefined })
  }

  private async start(path: string): Promise<void> {
    const { signal: stopped } = this.activity
    const { project, opened } = this.bench
    const { universe, code, notes } = await tableProgram(project.files(), path, opened.student.password, stopped)
    for (const note of notes) this.tell(note)
    const hosted = new HostedUniverse('universe', (problem) => this.tell(problem), stopped)
    const problem = await hosted.host(universe)
    if (problem !== undefined) throw new ProblemError([problem])
    const page = `<!doctype html><html lang="en"><meta http-equiv="Content-Security-Policy" content="${POLICY}"><style>${code.style}</style><body><script type="module">${code.script}</script>`
    this.ready.value = { page, destination: hosted.destination }
  }

  private link(frame: HTMLIFrameElement, name: string, destination: Destination): void {
    const { port1: port, port2 } = new MessageChannel()
    const answer = answerWith(linkTo(destination, name, this.activity.signal), (reply) => port.postMessage(reply))
    port.onmessage = ({ data }: MessageEvent<Request>) => answer(data)
    frame.contentWindow?.postMessage(name, '*', [port2])
  }

  readonly View = (): VNode => {
    const { players, shown, isLarge } = this
    const ready = this.isOver.value ? undefined : this.ready.value
    const names = Array.from({ length: players.value }, (_, at) =>
      at === 0 ? this.bench.opened.student.name : `Player ${at + 1}`,
    )
    const waiting = !this.isOver.value
      ? 'Setting the table…'
      : this.ready.value
        ? 'Stopped.'
        : 'It could not start. The reason is under the code.'
    if (ready === undefined)
      return (
        <section class="stage" aria-label="Table">
          <p class="empty">{waiting}</p>
        </section>
      )
    return (
      <section class={isLarge.value ? 'stage playing-table large' : 'stage playing-table'} aria-label="Table">
        <div class="stage-bar">
          {names.map((name, at) => (
            <button key={at} aria-pressed={at === shown.value} onClick={() => (shown.value = at)}>
              {name}
            </button>
          ))}
          <button disabled={players.value >= MOST_PLAYERS} onClick={() => (shown.value = players.value++)}>
            Add a player
          </button>

          <button onClick={() => (isLarge.value = !isLarge.value)}>
            {isLarge.value ? 'Show the code' : 'Fill the page'}
          </button>
        </div>
        <div class="frames">
          {names.map((name, at) => (
            <iframe
              key={at}
              title={name}
              inert={at !== shown.value}
              sandbox="allow-scripts allow-forms"
              srcdoc={ready.page}
              onLoad={({ currentTarget }) => this.link(currentTarget, name, ready.destination)}
            />
          ))}
        </div>
      </section>
    )
  }
}
