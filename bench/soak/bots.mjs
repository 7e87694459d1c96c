// The soak's bots: ordinary worlds on ordinary connections.
import { bigBang, makePackage } from 'teachpack'
import { emptyScene } from 'teachpack/image'
import { connect } from 'teachpack/node'
import { Tally } from './tally.mjs'

const SCENE = emptyScene(1, 1)

const nested = (depth) => (depth === 0 ? 0 : [nested(depth - 1)])

/** By the key that sends it: one that does not fit the protocol, one too deep, one too large, one that makes onMsg throw. */
const BAD_MESSAGES = {
  p: { count: 'many' },
  d: { count: 0, padding: '', deep: nested(70) },
  l: { count: 0, padding: 'x'.repeat(300_000) },
  t: 'throw',
}

/** Most messages are small. Some are large enough to be cut in half, and have characters of several bytes. */
const padding = () => (Math.random() < 0.01 ? 'é🥄'.repeat(2000) : '')

export function startBot(register, name, room) {
  const bot = { name, room, tally: new Tally(), isIn: false, refusals: 0, ending: undefined }
  // The state is how many messages it has sent. The handlers keep the tally on the side, to see every call.
  const world = bigBang(0, {
    toDraw: () => SCENE,
    onKey: (sent, key) =>
      key === ' ' ? makePackage(sent + 1, { count: sent, padding: padding() }) : makePackage(sent, BAD_MESSAGES[key]),
    onReceive(sent, message) {
      bot.isIn = true
      bot.tally.hear(message)
      return sent
    },
    onDisconnect(sent, reason) {
      bot.ending = reason ?? 'It was disconnected.'
      return sent
    },
  })
  const player = connect(world, { register, name, room, onRefusal: () => bot.refusals++ })
  player.done.catch((error) => (bot.ending = error.message))

  const badKeys = Object.keys(BAD_MESSAGES)
  return Object.assign(bot, {
    sent: () => player.state(),
    send: () => player.key(' '),
    misbehave: () => player.key(badKeys[Math.floor(Math.random() * badKeys.length)]),
  })
}

/** The sums for a whole class. Each bot should hear each message of its room once, its own included. */
export function totals(bots) {
  const sentIn = new Map()
  for (const bot of bots) sentIn.set(bot.room, (sentIn.get(bot.room) ?? 0) + bot.sent())
  const sum = (count) => bots.reduce((total, bot) => total + count(bot), 0)
  return {
    sent: sum((bot) => bot.sent()),
    heard: sum((bot) => bot.tally.heard),
    missing: sum((bot) => Math.abs(sentIn.get(bot.room) - bot.tally.heard)),
    repeated: sum((bot) => bot.tally.repeated),
    outOfOrder: sum((bot) => bot.tally.outOfOrder),
    refusals: sum((bot) => bot.refusals),
  }
}
