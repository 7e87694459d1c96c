// The page for the wall: the join link, its QR code, and how many have joined.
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

hideKey()
const first = document.querySelector('main')?.dataset['room']
render(first ? <OneRoom first={first} /> : <WholeClass />, document.querySelector('#headcount') as HTMLElement)
