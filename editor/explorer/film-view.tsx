// Steps through a run: its events, and beside them each program's picture and state after the one that is chosen.
import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { svgAddress } from '../../core/text/markup.js'
import { UNIVERSE } from '../../testing/diagram/trace.js'
import type { Film } from '../../testing/simulate/film.js'
import { Dialog } from '../workbench/dialog.js'
import './film.css'

export function StepThrough({ film, title }: { readonly film: Film; readonly title: string }): VNode {
  const isOpen = useSignal(false)
  return (
    <>
      <button aria-haspopup="dialog" onClick={() => (isOpen.value = true)}>
        Step through it
      </button>
      {isOpen.value && (
        <Dialog title={title} isWide close={() => (isOpen.value = false)}>
          <FilmView film={film} />
        </Dialog>
      )}
    </>
  )
}

function FilmView({ film: { actors, frames, pictures } }: { readonly film: Film }): VNode {
  const at = useSignal(0)
  const go = (to: number): number => (at.value = Math.max(0, Math.min(frames.length - 1, to)))
  const frame = frames[at.value]
  return (
    <div class="film">
      <div class="events">
        <p class="row">
          <button onClick={() => go(at.value - 1)}>Back</button>
          <button onClick={() => go(at.value + 1)}>Next</button>
          <button onClick={() => go(Infinity)}>To the end</button>
        </p>
        <select
          size={12}
          aria-label="Event"
          autofocus
          value={at.value}
          onChange={({ currentTarget }) => go(currentTarget.selectedIndex)}
        >
          {frames.map(({ step, title }, place) => (
            <option key={place} value={place}>
              {step}. {title}
            </option>
          ))}
        </select>
      </div>
      <div class="moment">
        <pre role="status">{[frame?.title, ...(frame?.details ?? [])].join('\n')}</pre>
        <div class="stills">
          {frame?.stills.map(({ note, state, picture, words }, place) => {
            const name = actors[place] === UNIVERSE ? 'The universe' : actors[place]
            const svg = pictures[picture ?? -1]
            return (
              <section key={place} class={place === frame.actor ? 'acting' : ''} aria-label={name}>
                <b>{name}</b> <span class="dim">{note}</span>
                {svg !== undefined && <img class="drawing" alt={words} src={svgAddress(svg)} />}
                <pre tabIndex={0}>{state}</pre>
              </section>
            )
          })}
        </div>
      </div>
    </div>
  )
}
