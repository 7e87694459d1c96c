// The prompt. Each expression is evaluated afresh, among the definitions as they are written now.
import { useSignal } from '@preact/signals'
import * as E from 'fp-ts/lib/Either.js'
import type { VNode } from 'preact'
import { useEffect, useRef } from 'preact/hooks'
import { svgAddress } from '../../core/text/markup.js'
import { messageOf } from '../../core/text/show.js'
import { compile } from '../compiling/compile.js'
import { askOnce } from '../sandbox/ask-once.js'
import { downloadNames } from '../sandbox/downloads.js'
import { said } from '../sandbox/said.js'
import { PlaceLink } from '../workbench/failure-view.js'
import type { Workbench } from '../workbench/workbench.js'
import { Answer, type PromptCalls } from './calls.js'
import './prompt.css'
import { type Definition, questionFor } from './question.js'

interface Turn {
  readonly typed: string
  readonly answer?: Answer
}

const MOST_TURNS = 50

const failing = (thrown: Answer['thrown']): Answer => ({ printed: [], pictures: [], thrown })

export function Prompt({ bench }: { readonly bench: Workbench }): VNode {
  const turns = useSignal<readonly Turn[]>([])
  const definitions = useRef<readonly Definition[]>([])
  /** How far back the arrow keys have gone. */
  const back = useRef(0)
  const log = useRef<HTMLOListElement>(null)
  const scrollDown = (): void => log.current?.scrollTo({ top: log.current.scrollHeight })
  useEffect(scrollDown, [turns.value])

  async function answerTo(typed: string, signal: AbortSignal): Promise<Answer> {
    const question = questionFor(
      typed,
      definitions.current,
      bench.project.files(),
      bench.openFile.peek() ?? '',
      await downloadNames(),
    )
    const compiled = await compile(question.files, question.entry, signal)
    const answer = E.isLeft(compiled)
      ? failing(compiled.left[0])
      : said(
          Answer,
          await askOnce<PromptCalls, unknown>('prompt', {}, signal, (worker) => worker.evaluate(compiled.right)),
        )
    if (answer.thrown === undefined) definitions.current = question.definitions
    return answer.thrown?.place?.file === question.entry
      ? { ...answer, thrown: { message: answer.thrown.message } }
      : answer
  }

  function ask(typed: string): void {
    const activity = bench.begin('prompt')
    const turn = { typed }
    turns.value = [...turns.peek(), turn].slice(-MOST_TURNS)
    function settle(answer: Answer): void {
      turns.value = turns.peek().map((each) => (each === turn ? { typed, answer } : each))
      activity.abort()
    }
    activity.signal.addEventListener('abort', () => settle(failing({ message: 'Stopped.' })))
    answerTo(typed, activity.signal).then(settle, (error: unknown) => settle(failing({ message: messageOf(error) })))
  }

  function onKeyDown(event: KeyboardEvent): void {
    const input = event.currentTarget as HTMLInputElement
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key]
    if (step === undefined) return
    event.preventDefault()
    back.current = Math.max(0, Math.min(turns.peek().length, back.current + step))
    input.value = turns.peek()[turns.peek().length - back.current]?.typed ?? ''
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault()
    const form = event.currentTarget as HTMLFormElement
    const typed = (new FormData(form).get('typed') as string).trim()
    if (typed !== '') ask(typed)
    back.current = 0
    form.reset()
  }

  return (
    <div class="prompt">
      <ol class="results" ref={log} aria-live="polite" aria-label="Answers" tabIndex={0}>
        {turns.value.length === 0 && (
          <li class="dim">Try anything that your files define, or circle(20, 'solid', 'red').</li>
        )}
        {turns.value.map((turn, at) => (
          <li key={at}>
            <code class="dim">› {turn.typed}</code>
            {turn.answer?.printed.map((line) => (
              <div class="dim">{line}</div>
            ))}
            {turn.answer?.value !== undefined && <pre>{turn.answer.value}</pre>}
            <div class="row">
              {turn.answer?.pictures.map(({ svg, words }) => (
                <img class="drawing" alt={words} src={svgAddress(svg)} onLoad={scrollDown} />
              ))}
            </div>
            {turn.answer?.thrown && (
              <pre class="danger">
                {turn.answer.thrown.message}{' '}
                {turn.answer.thrown.place && <PlaceLink bench={bench} place={turn.answer.thrown.place} />}
              </pre>
            )}
          </li>
        ))}
      </ol>
      <form onSubmit={submit}>
        <input
          name="typed"
          aria-label="Expression"
          placeholder="Type an expression, and press Enter"
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          onKeyDown={onKeyDown}
        />
      </form>
    </div>
  )
}
