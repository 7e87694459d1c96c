// The instructor's console. The address says which screen is shown: #room=<id>, or else the overview.
import { render, type VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { CONSOLE_PATH } from '../api.js'
import './console.css'
import { ConsoleNav } from './nav.js'
import { OverviewScreen } from './overview.js'
import { hideKey } from './requests.js'
import { RoomScreen } from './room.js'

const roomInAddress = (): string | null => new URLSearchParams(location.hash.slice(1)).get('room')

function Console({ joinLink }: { readonly joinLink: string | undefined }): VNode {
  const [room, setRoom] = useState(roomInAddress)
  const [search, setSearch] = useState('')
  useLayoutEffect(() => {
    addEventListener('hashchange', () => {
      setRoom(roomInAddress())
      setSearch('')
    })
  }, [])

  return (
    <>
      <header class="top">
        <a class="brand" href="#">
          <img src="/_teachpack/icon.svg" alt="" width="28" height="28" />
          Console
        </a>
        {root.dataset['hasClass'] === 'true' && <ConsoleNav current="Rooms" />}
        <a class="join-link" href={joinLink} target="_blank">
          {joinLink}
        </a>
        <input
          id="search"
          type="search"
          placeholder="Find a student or a room"
          aria-label="Find a student or a room"
          value={search}
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
        <a class="button" href={`${CONSOLE_PATH}/roster.csv`} download="">
          Roster (CSV)
        </a>
        <a class="button primary" href={`${CONSOLE_PATH}/projector`} target="_blank">
          Projector
        </a>
      </header>
      <OverviewScreen isShown={room === null} search={search} />
      {room !== null && <RoomScreen key={room} id={room} search={search} />}
    </>
  )
}

hideKey()
const root = document.querySelector('#console') as HTMLElement
render(<Console joinLink={root.dataset['joinLink']} />, root)
