// A person at Floes, playing or watching.
import { floes } from './rules/protocol'
import { pointAt } from './view/layout'
import { drawPlayer } from './view/picture'
import { FRAMES_A_SECOND, glide, hear, NEW_PLAYER, type Player, pointOfKey, pointOfTap, swimTo } from './view/player'
import { soundsOf } from './view/sounds'
import { changeInWords } from './view/speech'

export default floes.bigBang<Player>(NEW_PLAYER, {
  toDraw: drawPlayer,
  toSay: changeInWords,
  toPlay: soundsOf,
  onConnect: (player, me) => ({ ...player, me }),
  onReceive: hear,
  onTick: glide,
  tickRate: 1 / FRAMES_A_SECOND,
  onKey: (player, key) => swimTo(player, pointOfKey(player, key)),
  onMouse: (player, x, y, kind) =>
    kind === 'button-down' ? swimTo(player, pointOfTap(player, pointAt(player, x, y))) : player,
  onResize: (player, width, height) => ({ ...player, width, height }),
  touchKeys: false,
})
