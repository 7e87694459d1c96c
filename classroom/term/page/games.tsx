// The published games, as the instructor sees them.
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { counted } from '../../../core/text/show.js'
import { pathTo } from '../../../core/wire/address.js'
import { GALLERY_PATH, type GameListing, type GameLog, type Standing } from '../../../editor/project/publishing.js'
import { LogView } from '../../../editor/publishing/log-view.js'
import { usePolling } from '../../console/page/polling.js'
import { type Post, Screen } from '../../console/page/screen.js'
import type { GamesView } from '../api.js'
import { classAddress, order } from './orders.js'

const WORDS: Readonly<Record<Standing, string>> = {
  listed: 'Listed',
  waiting: 'Waiting for approval',
  hidden: 'Hidden',
}

export function GamesScreen({ matches }: { readonly matches: (name: string) => boolean }): VNode {
  const { answer, outage, refresh } = usePolling<GamesView>(classAddress('games'), () => 3000)
  const { isOn = true, needsApproval = false, games = [] } = answer ?? {}
  const shown = games.filter(({ title, author }) => matches(`${title} ${author}`))
  return (
    <Screen {...{ outage, refresh }}>
      {(post) => (
        <div class="screen">
          <p hidden={isOn}>This server was started with --no-publish.</p>
          <p class="row" hidden={!isOn || answer === undefined}>
            <a class="button" href={GALLERY_PATH} target="_blank">
              The class's gallery
            </a>
            <label>
              <input
                key={needsApproval}
                type="checkbox"
                defaultChecked={needsApproval}
                onChange={({ currentTarget }) =>
                  void order(post, { action: 'approval', isNeeded: currentTarget.checked })
                }
              />{' '}
              Require approval before a game is listed
            </label>
          </p>
          {isOn && answer && games.length === 0 && <p class="dim">Nobody has published a game yet.</p>}
          <ul class="games">
            {shown.map((game) => (
              <Game key={game.name} game={game} post={post} />
            ))}
          </ul>
        </div>
      )}
    </Screen>
  )
}

function Game({ game, post }: { readonly game: GameListing; readonly post: Post }): VNode {
  const { name, title, author, standing, cover, players, hasUniverse } = game
  const [showsLog, setShowsLog] = useState(false)
  const { answer: log } = usePolling<GameLog>(showsLog ? classAddress('log', { game: name }) : undefined, () => 2000)
  const put = (next: Standing): void => void order(post, { action: 'standing', game: name, standing: next })
  const remove = (): void =>
    void (
      confirm(`Remove ${author}'s ${title}? Its rooms end. Their project is kept.`) &&
      order(post, { action: 'remove-game', game: name })
    )
  return (
    <li aria-label={`${title} by ${author}`}>
      {cover === undefined ? <span class="cover" /> : <img class="cover" src={cover} alt="" loading="lazy" />}
      <div>
        <h3>
          <a href={pathTo(name)} target="_blank">
            {title}
          </a>
        </h3>
        <p class="dim">
          {author} · <span class={standing}>{WORDS[standing]}</span>
          {players > 0 && ` · ${counted(players, 'player')}`}
        </p>
      </div>
      <p class="row">
        <button class="primary" hidden={standing === 'listed'} onClick={() => put('listed')}>
          {standing === 'waiting' ? 'Approve' : 'Show'}
        </button>
        <button hidden={standing === 'hidden'} onClick={() => put('hidden')}>
          Hide
        </button>
        <button hidden={!hasUniverse} aria-expanded={showsLog} onClick={() => setShowsLog(!showsLog)}>
          Faults
        </button>
        <button class="danger" onClick={remove}>
          Remove
        </button>
      </p>
      {showsLog && log && <LogView log={log} />}
    </li>
  )
}
