// One room: its controls, its history, its state and its people.
import type { VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { RoomView, SceneView } from '../api.js'
import { usePolling } from './polling.js'
import { addressOf } from './requests.js'
import { linkToRoom, roomTitle } from './room-card.js'
import { Controls, People, RoomTrouble } from './room-controls.js'
import { DiagramPaper, HistorySlider } from './room-history.js'
import { Screen } from './screen.js'
import { StuckList } from './stuck.js'

export function RoomScreen({ id, search }: { readonly id: string; readonly search: string }): VNode {
  /** The step that the instructor has gone back to, or undefined to follow the room. */
  const [step, setStep] = useState<number>()
  const wait = ({ scene }: RoomView): number => (scene.kind === 'seeking' ? 0 : step === undefined ? 400 : 1000)
  const { answer: view, outage, refresh } = usePolling(addressOf('room', { room: id, step, search }), wait)
  useFollowing(view)
  const isSearch = search.trim() !== ''

  /** While the server seeks a step, the one before stays on the screen. */
  const found = useRef<SceneView | undefined>(undefined)
  if (view?.scene.kind !== 'seeking') found.current = view?.scene
  const scene = found.current

  return (
    <Screen outage={outage} refresh={refresh}>
      {(post) => (
        <div class="columns room">
          <section>
            <div class="row heading">
              <a href="#">‹ Rooms</a>
              {view && <Title view={view} />}
            </div>
            {view?.successor !== undefined && <Replaced successor={view.successor} />}
            {view && <RoomTrouble view={view} post={post} />}
            {view && <Controls view={view} post={post} />}
            {view && (
              <section class="history">
                <HistorySlider view={view} step={step} onStep={setStep} />
                <DiagramPaper scene={scene} isStale={scene !== view.scene} step={step} onStep={setStep} />
              </section>
            )}
          </section>
          {view && (
            <aside>
              <State shown={scene?.kind === 'shown' ? scene : {}} />
              <StuckList stuck={view.stuck} room={id} isSearch={isSearch} post={post} />
              <People view={view} isSearch={isSearch} post={post} />
            </aside>
          )}
        </div>
      )}
    </Screen>
  )
}

/** Goes to the room that takes the place of this one. One that had ended before it was opened stays, for its history. */
function useFollowing(view: RoomView | undefined): void {
  const wasLive = useRef(false)
  useLayoutEffect(() => {
    if (view === undefined) return
    if (view.status !== 'ended') wasLive.current = true
    else if (wasLive.current && view.successor !== undefined) location.replace(linkToRoom(view.successor))
  }, [view])
}

const Replaced = ({ successor }: { readonly successor: string }): VNode => (
  <p class="notice-row">
    This is an earlier run of the room. <a href={linkToRoom(successor)}>Go to the one that took its place</a>
  </p>
)

const Title = ({ view }: { readonly view: RoomView }): VNode => (
  <>
    <h1 dir="auto">{roomTitle(view)}</h1>
    <span class={`badge ${view.status}`}>{view.status}</span>
    {view.status !== 'paused' && view.offers.includes('resume') && <span class="badge paused">paused</span>}
    <span class="dim">{view.name === null ? view.title : `${view.title} · ${view.code}`}</span>
  </>
)

const State = ({ shown }: { readonly shown: { readonly text?: string; readonly state?: string } }): VNode => (
  <>
    <section hidden={shown.text === undefined}>
      <h2>toText</h2>
      <pre class="to-text">{shown.text}</pre>
    </section>
    <section>
      <h2>State</h2>
      <pre class="state" tabIndex={0}>
        {shown.state}
      </pre>
    </section>
  </>
)
