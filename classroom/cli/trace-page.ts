// A web page that steps through a run. It is one file and needs no server, so it can be handed in or mailed.
import { escapeMarkup } from '../../core/text/markup.js'
import { printableLines } from '../../core/text/show.js'
import { diagramSvg, laneNamesSvg } from '../../testing/diagram/svg.js'
import { UNIVERSE } from '../../testing/diagram/trace.js'
import { type Film, filmOf } from '../../testing/simulate/film.js'
import type { Run } from '../../testing/simulate/result.js'

export function tracePage(name: string, summary: string, run: Run): string {
  const { film, diagram } = filmOf(run)
  const { actors, frames } = film
  const [headline = '', ...rest] = printableLines(summary).split('\n')
  const panels = actors.map(
    (who) =>
      `<section><h2>${escapeMarkup(who)} <small></small></h2><img alt="The picture of ${escapeMarkup(who)}" hidden>` +
      `<details${who === UNIVERSE ? ' open' : ''}><summary>state</summary><pre></pre></details></section>`,
  )
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(name)}: a run that goes wrong</title>
<style>${STYLE}</style>
<header><details><summary><b>${escapeMarkup(name)}</b> ${escapeMarkup(headline)}</summary><pre>${escapeMarkup(rest.join('\n'))}</pre></details></header>
<nav>
  <button id="back">Back</button><button id="next">Next</button>
  <input type="range" aria-label="Step" min="0" max="${frames.length - 1}" value="0">
  <output aria-live="polite"></output>
</nav>
<main>${panels.join('\n')}</main>
<figure><div class="lanes" aria-hidden="true">${laneNamesSvg(diagram)}</div>${diagramSvg(diagram)}</figure>
<script>(${String(playFilm)})(${JSON.stringify(film).replaceAll('<', '\\u003c')})</script>
</html>
`
}

/** Runs in the page, so it uses nothing from outside itself. */
function playFilm({ frames, pictures }: Film): void {
  const slider = document.querySelector('input') as HTMLInputElement
  const figure = document.querySelector('figure') as HTMLElement
  const rows = [...document.querySelectorAll('[data-step]')]
  const write = (element: Element | null, text: string): void => element?.replaceChildren(text)

  function go(index: number): void {
    const frame = frames[index]
    if (frame === undefined) return
    slider.valueAsNumber = index
    write(document.querySelector('output'), `${frame.step}. ${frame.title}`)
    document.querySelectorAll('section').forEach((section, at) => {
      const { note = '', state = '', picture = -1 } = frame.stills[at] ?? {}
      const image = section.querySelector('img') as HTMLImageElement
      section.classList.toggle('acting', at === frame.actor)
      write(section.querySelector('small'), note)
      write(section.querySelector('pre'), state)
      image.hidden = picture === -1
      if (!image.hidden) image.src = `data:image/svg+xml,${encodeURIComponent(pictures[picture] ?? '')}`
    })
    rows.forEach((row, at) => row.classList.toggle('now', at === index))
    figure.scrollTop +=
      (rows[index]?.getBoundingClientRect().top ?? 0) - figure.getBoundingClientRect().top - figure.clientHeight / 3
  }

  slider.oninput = () => go(slider.valueAsNumber)
  rows.forEach((row, at) => row.addEventListener('click', () => go(at)))
  document.querySelector('#back')?.addEventListener('click', () => go(slider.valueAsNumber - 1))
  document.querySelector('#next')?.addEventListener('click', () => go(slider.valueAsNumber + 1))
  document.onkeydown = ({ key, target }) => {
    if (target !== slider) go(slider.valueAsNumber + Number(key === 'ArrowRight') - Number(key === 'ArrowLeft'))
  }
  go(0)
}

const STYLE = `
* { box-sizing: border-box }
body { margin: 0; height: 100dvh; display: flex; flex-direction: column; gap: 10px; padding: 12px; background: #12161c; color: #e8ecf1; font: 15px system-ui, sans-serif }
summary, [data-step], button { cursor: pointer }
header b { color: #ff8a80; margin-right: 6px }
pre { margin: 6px 0 0; white-space: pre-wrap; overflow-wrap: anywhere; font-size: 12px }
nav { display: flex; flex-wrap: wrap; align-items: center; gap: 8px }
button { padding: 8px 18px; border: 0; border-radius: 6px; background: #2f6fdb; color: #fff; font: inherit }
output { flex: 1 1 300px; overflow: hidden; text-overflow: ellipsis; white-space: nowrap; font-family: ui-monospace, monospace }
main { flex: 1; min-height: 0; overflow: auto; display: grid; gap: 10px; grid-template-columns: repeat(auto-fit, minmax(min(260px, 40vw), 1fr)) }
section { min-height: 180px; overflow: auto; padding: 8px 10px; border: 2px solid #1d242e; border-radius: 8px; background: #1d242e }
section.acting { border-color: #ffd54f }
h2 { margin: 0 0 6px; font-size: 15px }
small { margin-left: 6px; color: #a9b4c2; font-weight: normal; white-space: pre-wrap }
img { max-width: 100%; max-height: calc(100% - 54px); background: #fff }
figure { flex: 0 0 42%; margin: 0; overflow: auto; border-radius: 8px; background: #fff }
figure svg { display: block; margin: auto }
.lanes { position: sticky; top: 0; height: 0 }
.lanes svg { box-shadow: 0 1px #aab4c0 }
.now rect { fill: #fff3bf }
`
