import { openSocketIo } from './websocket.mjs'

export const join = ({ port, room }, receive) =>
  new Promise((joined) => {
    const { emit } = openSocketIo(port, { auth: { room } }, ([type, message]) =>
      type === 'news' ? receive(message) : joined({ send: (move) => emit('move', move) }),
    )
  })
