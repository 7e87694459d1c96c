// What the overview says above its rooms: games that are held up, and what can be done to many rooms at once.
import type { VNode } from 'preact'
import { counted } from '../../../core/text/show.js'
import type { BulkAction, Overview } from '../api.js'
import { addressOf } from './requests.js'
import type { Post } from './screen.js'

interface Props {
  readonly view: Overview
  /** The game whose rooms are listed, unless it is all of them. */
  readonly game: string | undefined
  readonly post: Post
}

export function Notices({ view: { games, stored }, game, post }: Props): VNode {
  const { stale, resumable, sleeping, unused } = stored
  const give = (action: BulkAction, question?: string) => (): void => {
    if (question === undefined || confirm(question)) void post(addressOf('bulk', { game }), { action })
  }
  const afresh = `Start ${counted(stale, 'room')} afresh? The old journals are kept.`
  const closeAll = `Close ${counted(sleeping, 'sleeping room')}, of which ${sleeping - unused} had play? The journals are kept.`
  return (
    <>
      {games.map(({ name, title, trouble }) => (
        <p key={name} class="notice-row" hidden={trouble === undefined}>
          <span>
            <b>{title}</b> is not answering. {trouble}
          </span>
        </p>
      ))}
      <div id="stale" class="notice-row row" hidden={stale === 0}>
        <span>
          <b>{counted(stale, 'room')}</b> could not be replayed, as happens when a game is edited. A stale room waits
          for you.
        </span>
        <button class="primary" hidden={resumable === 0} onClick={give('go-on')}>
          {resumable === stale ? 'Go on from the last state' : `Let ${resumable} go on from the last state`}
        </button>
        <button onClick={give('start-afresh', afresh)}>Start afresh</button>
      </div>
      <div id="sleeping" class="row dim" hidden={sleeping === 0}>
        <span>{counted(sleeping, 'sleeping room')}</span>
        <button hidden={unused === 0} onClick={give('close-unused')}>
          Close the {unused} never used
        </button>
        <button onClick={give('close-sleeping', closeAll)}>Close all</button>
      </div>
    </>
  )
}
