// What has lately happened in a published game. Its diagram is a picture, and all else is text.
import type { VNode } from 'preact'
import { svgAddress } from '../../core/text/markup.js'
import type { GameLog } from '../project/publishing.js'
import './publishing.css'

export function LogView({ log: { faults, printed, diagram } }: { readonly log: GameLog }): VNode {
  return (
    <div class="game-log">
      <h3>Faults</h3>
      {faults.length === 0 && <p class="dim">There have been none since the server started.</p>}
      {faults.map(({ text, at, count }) => (
        <pre key={text} class="faulty">
          <small>
            {new Date(at).toLocaleTimeString()}
            {count > 1 && `, ${count} times`}
          </small>
          {text}
        </pre>
      ))}
      <h3>Output</h3>
      {printed.length === 0 ? (
        <p class="dim">What the universe or the bot gives to console.log shows here.</p>
      ) : (
        <pre aria-label="Output" tabIndex={0}>
          {printed.join('\n')}
        </pre>
      )}
      <h3>Diagram</h3>
      {diagram === undefined ? (
        <p class="dim">It shows once somebody has joined.</p>
      ) : (
        <img src={svgAddress(diagram.svg)} alt={`Sequence diagram:\n${diagram.text}`} />
      )}
    </div>
  )
}
