// The page for the wall: the join link, its QR code, and how many have joined.
import type { Headcount } from '../api.js'
import { ask, hideKey, keepAsking } from '../page/requests.js'
import './projector.css'

hideKey()

const room = document.querySelector('main')?.dataset['room'] || undefined
const line = document.querySelector('#headcount')

keepAsking(async () => {
  const headcount = await ask<Headcount>('headcount', { room }).catch(() => undefined)
  line?.replaceChildren(headcount === undefined ? 'The server is not answering.' : `${headcount.connected} connected`)
  return 1500
})
