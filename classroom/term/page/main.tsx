// The console's class page. The address says which screen is shown: #board, #students or #gallery.
import { render, type VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { CONSOLE_PATH } from '../../console/api.js'
import { CLASS_SCREENS, ConsoleNav } from '../../console/page/nav.js'
import { hideKey } from '../../console/page/requests.js'
import { searchKey } from '../../console/search-key.js'
import { BoardScreen } from './board.js'
import { GamesScreen } from './games.js'
import { PeopleScreen } from './people.js'
import '../../console/page/console.css'
import './class.css'

const SCREENS = { Board: BoardScreen, Students: PeopleScreen, Gallery: GamesScreen }

const screenInAddress = (): keyof typeof SCREENS =>
  CLASS_SCREENS.find((name) => `#${name.toLowerCase()}` === location.hash) ?? 'Board'

function ClassPage(): VNode {
  const [screen, setScreen] = useState(screenInAddress)
  const [search, setSearch] = useState('')
  useLayoutEffect(() => addEventListener('hashchange', () => setScreen(screenInAddress())), [])
  const Shown = SCREENS[screen]
  return (
    <>
      <header class="top">
        <a class="brand" href={CONSOLE_PATH}>
          <img src="/_teachpack/icon.svg" alt="" width="28" height="28" />
          Console
        </a>
        <ConsoleNav current={screen} />
        <input
          id="search"
          type="search"
          placeholder="Find a student"
          aria-label="Find a student"
          onInput={({ currentTarget }) => setSearch(currentTarget.value)}
        />
      </header>
      <Shown matches={(name) => searchKey(name).includes(searchKey(search))} />
    </>
  )
}

hideKey()
render(<ClassPage />, document.querySelector('#class') as HTMLElement)
