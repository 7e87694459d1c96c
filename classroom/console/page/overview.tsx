// The first screen: every game, its rooms, and who is in them.
import type { VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import type { Overview } from '../api.js'
import { Notices } from './notices.js'
import { usePolling } from './polling.js'
import { addressOf } from './requests.js'
import { Card, linkToRoom } from './room-card.js'
import { Screen } from './screen.js'
import { StuckList } from './stuck.js'

/** Which rooms are listed. With no `game`, those of all. */
interface Filter {
  readonly game?: string
  readonly isEnded: boolean
  readonly page: number
}

interface Props {
  /** While a room is shown instead, the overview keeps its filter and its rooms to come back to. */
  readonly isShown: boolean
  readonly search: string
}

export function OverviewScreen({ isShown, search }: Props): VNode | null {
  const [filter, setFilter] = useState<Filter>({ isEnded: false, page: 1 })
  const { isEnded, page } = filter
  // A search sets the filter aside, so that it finds a student wherever they are or were.
  const isSearch = search.trim() !== ''
  const game = isSearch ? undefined : filter.game
  const among = isSearch ? { search, all: 1 } : { game, ended: isEnded ? 1 : undefined }
  const address = addressOf('overview', { ...among, page })
  const { answer: view, outage, refresh } = usePolling<Overview>(isShown ? address : undefined, () => 1000)
  useLayoutEffect(() => {
    if (view !== undefined && page > view.pages) setFilter({ ...filter, page: view.pages })
  }, [view])
  useLayoutEffect(() => setFilter({ ...filter, page: 1 }), [search])

  if (!isShown) return null
  return (
    <Screen outage={outage} refresh={refresh}>
      {(post) =>
        view && (
          <div class="columns">
            <section>
              <Attendance view={view} />
              {isSearch ? (
                <p class="searched row dim">Searching every game, and the rooms that have ended too.</p>
              ) : (
                <Filters games={view.games} filter={filter} onChange={setFilter} />
              )}
              {(isSearch || !isEnded) && <Notices view={view} game={game} post={post} />}
              <div class="rooms">
                {view.rooms.map((room) => (
                  <Card key={room.id} room={room} />
                ))}
              </div>
              <p class="dim">{view.rooms.length === 0 && whyNoRooms(view, isSearch, isEnded)}</p>
              <Pager page={page} pages={view.pages} onTurn={(page) => setFilter({ ...filter, page })} />
            </section>
            <aside>
              <StuckList stuck={view.stuck} isSearch={isSearch} post={post} />
            </aside>
          </div>
        )
      }
    </Screen>
  )
}

function whyNoRooms({ isReading }: Overview, isSearch: boolean, isEnded: boolean): string {
  if (!isSearch && !isEnded) return 'No room is open. One opens when a student joins.'
  if (isReading) return 'Reading the journals…'
  return isSearch ? 'No room or student has that name.' : 'No room has ended.'
}

const Attendance = ({ view: { headcount, away } }: { readonly view: Overview }): VNode => (
  <div class="class">
    <div class="figures">
      {(['connected', 'away'] as const).map((presence) => (
        <p key={presence} class={headcount[presence] > 0 ? presence : ''}>
          <b>{headcount[presence]}</b> {presence}
        </p>
      ))}
    </div>
    <div class="chips away-list">
      {away.map(({ world, name, roomId }) => (
        <a key={`${roomId} ${world}`} class="chip away" href={linkToRoom(roomId)}>
          <bdi>{name}</bdi>
        </a>
      ))}
    </div>
  </div>
)

interface FiltersProps {
  readonly games: Overview['games']
  readonly filter: Filter
  readonly onChange: (filter: Filter) => void
}

function Filters({ games, filter, onChange }: FiltersProps): VNode {
  const change = (part: Partial<Filter>): void => onChange({ ...filter, ...part, page: 1 })
  const all = { name: undefined, title: 'All games', rooms: games.reduce((sum, { rooms }) => sum + rooms, 0) }
  return (
    <div class="row">
      <div class="tabs">
        {[all, ...games].map(({ name, title, rooms }) => (
          <button key={name} aria-pressed={name === filter.game} onClick={() => change({ game: name })}>
            {title} <small>{rooms}</small>
          </button>
        ))}
      </div>
      <label class="dim">
        <input type="checkbox" checked={filter.isEnded} onChange={() => change({ isEnded: !filter.isEnded })} /> Ended
        rooms
      </label>
    </div>
  )
}

interface PagerProps {
  readonly page: number
  readonly pages: number
  readonly onTurn: (page: number) => void
}

const Pager = ({ page, pages, onTurn }: PagerProps): VNode => (
  <nav class="row" hidden={pages === 1}>
    <button disabled={page === 1} onClick={() => onTurn(page - 1)}>
      Previous
    </button>
    <span>
      Page {page} of {pages}
    </span>
    <button disabled={page >= pages} onClick={() => onTurn(page + 1)}>
      Next
    </button>
  </nav>
)
