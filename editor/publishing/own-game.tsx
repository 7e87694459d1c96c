// One of the student's published games: its link, and what has happened in it.
import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { renderSVG } from 'uqr'
import { svgAddress } from '../../core/text/markup.js'
import { counted } from '../../core/text/show.js'
import { type GameListing, STANDING_WORDS } from '../project/publishing.js'
import type { Server } from '../project/server.js'
import { useAnswer } from '../workbench/use-answer.js'
import { LogView } from './log-view.js'

interface Props {
  readonly game: GameListing
  readonly link: string
  readonly server: Server
  readonly isOpen: boolean
  readonly remove: () => void
}

export function OwnGame({ game, link, server, isOpen, remove }: Props): VNode {
  const isShown = useSignal(isOpen)
  const isAsking = useSignal(false)
  const { title, standing, players, hasUniverse } = game
  return (
    <details
      class="own-game"
      open={isShown.value}
      onToggle={({ currentTarget }) => (isShown.value = currentTarget.open)}
    >
      <summary>
        <b>{title}</b> <span class="dim">{players > 0 && `${counted(players, 'player')} now`}</span>
      </summary>
      <div class="ways-in">
        <img src={svgAddress(renderSVG(link, { border: 2 }))} alt={`A QR code for ${link}`} />
        <div>
          <a href={link} target="_blank">
            {link}
          </a>
          <p>{STANDING_WORDS[standing]}</p>
          <p class="row">
            <button class="danger" onClick={isAsking.value ? remove : () => (isAsking.value = true)}>
              {isAsking.value ? 'Yes, remove it and end its rooms' : 'Remove'}
            </button>
            {isAsking.value && <button onClick={() => (isAsking.value = false)}>Keep it</button>}
          </p>
        </div>
      </div>
      {isShown.value && hasUniverse && <Happenings key={game.at} game={game.name} server={server} />}
    </details>
  )
}

function Happenings({ game, server }: { readonly game: string; readonly server: Server }): VNode | null {
  const room = useSignal<string | undefined>(undefined)
  const { answer: log } = useAnswer(() => server.call('gameLog', { game, room: room.peek() }))
  if (log === undefined) return null
  return (
    <>
      <LogView log={log} />
      {log.rooms.length > 1 && (
        <label class="row">
          Room
          <select onChange={({ currentTarget }) => (room.value = currentTarget.value)}>
            <option value="">the latest</option>
            {log.rooms.toSorted().map((code) => (
              <option key={code}>{code}</option>
            ))}
          </select>
        </label>
      )}
    </>
  )
}
