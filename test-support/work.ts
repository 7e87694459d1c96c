// Talks to the server that keeps students' work, as the editor's page does.
import { randomBytes } from 'node:crypto'
import { io } from 'socket.io-client'
import * as Y from 'yjs'
import { WORK_SOCKET } from '../editor/project/calls.js'

const hex = (bytes: number): string => randomBytes(bytes).toString('hex')

export const newIdentity = (name = 'Ada') => ({ id: hex(8), secret: hex(16), name })
export const newListing = ({ id }: { id: string }) => ({ id: `${id}-${hex(8)}`, title: 'Mine', opened: 0 })
export const base64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString('base64')

/** A call that is refused throws its words. */
export function workClient(url: string, password?: string) {
  const socket = io(url, {
    path: WORK_SOCKET,
    auth: { version: 1, password },
    transports: ['websocket'],
    forceNew: true,
    reconnection: false,
  })
  async function call(name: string, given: unknown) {
    const reply = await socket.emitWithAck('call', name, given)
    if ('refused' in reply) throw new Error(reply.refused)
    return reply.value
  }
  async function open(listing: { id: string }) {
    const doc = new Y.Doc()
    const { update } = await call('open', { listing, vector: base64(Y.encodeStateVector(doc)) })
    Y.applyUpdate(doc, Buffer.from(update, 'base64'))
    const files = doc.getMap('files')
    function save(change: (files: Y.Map<unknown>) => unknown, beginsVersion = false) {
      let made: Uint8Array = new Uint8Array()
      doc.once('update', (own) => (made = own))
      doc.transact(() => change(files))
      return call('save', { project: listing.id, update: base64(made), beginsVersion })
    }
    return { files, save }
  }
  return { socket, call, open }
}
