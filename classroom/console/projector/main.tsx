// The page for the wall: the join link, its QR code, and how many have joined.
import { render, type VNode } from 'preact'
import type { Headcount } from '../api.js'
import { usePolling } from '../page/polling.js'
import { addressOf, hideKey } from '../page/requests.js'
import './projector.css'

function Connected({ room }: { readonly room: string | undefined }): VNode {
  const { answer, outage } = usePolling<Headcount>(addressOf('headcount', { room }), () => 1500)
  return <>{outage === undefined ? answer && `${answer.connected} connected` : 'The server is not answering.'}</>
}

hideKey()
const room = document.querySelector('main')?.dataset['room'] || undefined
render(<Connected room={room} />, document.querySelector('#headcount') as HTMLElement)
