import { SEATS } from '../games/rules.mjs'
import { openSocketIo } from './websocket.mjs'

export const join = ({ port, game, room, seat }, receive) =>
  new Promise((joined) => {
    const playerID = String(seat)
    let stateID = 0

    function send(move) {
      const action = { type: 'MAKE_MOVE', payload: { type: 'play', args: [move], playerID } }
      emit('update', action, stateID, room, playerID)
    }

    const { emit } = openSocketIo(port, { namespace: `/${game}` }, ([type, , state]) => {
      if (type === 'connect') emit('sync', room, playerID, undefined, SEATS)
      if (type === 'sync') joined({ send })
      if (type !== 'update') return
      stateID = state._stateID
      receive(state.G)
    })
  })
