// The page for the wall: the join link, its QR code, how many have joined, and on request a room's game.
import { render, type VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import type { Doorway, Headcount } from '../api.js'
import { usePolling } from '../page/polling.js'
import { addressOf, hideKey } from '../page/requests.js'
import './projector.css'

const WAIT = 1500

const connectedText = ({ connected }: Headcount): string => `${connected} connected`

function WholeClass(): VNode {
  const { answer, outage } = usePolling<Headcount>(addressOf('headcount'), () => WAIT)
  return <>{outage ?? (answer && connectedText(answer))}</>
}

/** The address follows the room, and the class is invited only while it can come in. */
function OneRoom({ first }: { readonly first: string }): VNode {
  const [room, setRoom] = useState(first)
  const { answer, outage } = usePolling<Doorway>(addressOf('headcount', { room }), () => WAIT)
  const invites = outage === undefined && answer?.admits === true
  useLayoutEffect(() => void document.querySelector('#invitation')?.toggleAttribute('hidden', !invites), [invites])
  useLayoutEffect(() => {
    if (answer === undefined || answer.id === room) return
    history.replaceState(null, '', addressOf('projector', { room: answer.id }))
    setRoom(answer.id)
  }, [answer])
  return <>{outage ?? (answer && doorwayText(answer))}</>
}

function doorwayText(doorway: Doorway): string {
  if (doorway.admits) return connectedText(doorway)
  return doorway.status === 'ended' ? 'This room has ended.' : 'This room is waiting for the instructor.'
}

/** The room's own page, beside the invitation. It joins as a world, so it waits to be asked. */
function Game({ path }: { readonly path: string }): VNode {
  const [isShown, setShown] = useState(false)
  if (isShown) return <iframe title="The game" src={`${path}?name=Projector`} allow="autoplay; fullscreen" />
  return (
    <button title="Joins the room as a world named Projector" onClick={() => setShown(true)}>
      Show the game
    </button>
  )
}

hideKey()
const { room: first, game } = document.querySelector('main')?.dataset ?? {}
if (game) render(<Game path={game} />, document.querySelector('#game') as HTMLElement)
render(first ? <OneRoom first={first} /> : <WholeClass />, document.querySelector('#headcount') as HTMLElement)
