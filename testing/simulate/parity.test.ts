import * as t from 'io-ts'
import { iworldName, makeBundle, makeMail, makePackage, protocol, stopWith } from 'teachpack'
import { emptyScene } from 'teachpack/image'
import { connect, serve } from 'teachpack/node'
import { simulate } from 'teachpack/testing'
import { expect, test } from 'vitest'

const talk = protocol({ toUniverse: t.string, toWorld: t.string })

/** Tells everybody everything. It drops whoever says 'x', has a fault on 'f' and on Eve, and ends on '.'. */
const host = talk.universe(
  { here: [], isOver: false },
  {
    onNew: (room, world) => (iworldName(world) === 'Eve' ? undefined : tell([...room.here, world], `${world} came`)),
    onMsg: ({ here }, world, word) =>
      word === 'f' ? undefined : tell(here, `${world} said ${word}`, word === 'x' ? [world] : []),
    onDisconnect: ({ here }, world) =>
      tell(
        here.filter((each) => each !== world),
        `${world} went`,
      ),
    stopWhen: (room) => room.isOver,
  },
)

function tell(here, news, drops = []) {
  const room = { here: here.filter((each) => !drops.includes(each)), isOver: news.endsWith('.') }
  return makeBundle(
    room,
    here.map((to) => makeMail(to, news)),
    drops,
  )
}

const note = (heard, news) => [...heard, news]
const guest = talk.bigBang([], {
  toDraw: () => emptyScene(1, 1),
  onKey: (heard, key) => makePackage(key === 'q' ? stopWith(heard) : heard, key),
  onConnect: note,
  onReceive: note,
  onDisconnect: note,
})

const SCRIPT = [
  { world: 'Ada', join: true },
  { world: 'Bob', join: true },
  { world: 'Cy', join: true },
  { world: 'Di', join: true },
  { world: 'Ada', key: 'f' },
  { world: 'Ada', key: 'a' },
  { world: 'Bob', key: 'x' },
  { world: 'Cy', key: 'q' },
  { world: 'Eve', join: true },
  { world: 'Di', leave: true },
  { world: 'Ada', key: '.' },
].map((cue, index) => ({ ...cue, at: 10 * index }))

test('one script ends the same in the simulator and over real sockets', async () => {
  const worlds = { Ada: guest, Bob: guest, Cy: guest, Di: guest, Eve: guest }
  const run = simulate(host, worlds, { script: SCRIPT, keepGoing: true })
  expect(run.status).toEqual({ Ada: 'dropped', Bob: 'dropped', Cy: 'stopped', Di: 'left', Eve: 'dropped' })

  const server = await serve(host, { port: 0, onReport: () => {} })
  const players = {}
  const live = () => Object.fromEntries(Object.entries(players).map(([name, player]) => [name, player.state()]))
  try {
    for (const { at, world, join, key } of SCRIPT) {
      if (join) players[world] = connect(guest, { register: server.url, name: world, room: 'lab', onRefusal: () => {} })
      else if (key) players[world].key(key)
      else await players[world].close()
      const simulated = run.at(run.trace.findLastIndex(({ time }) => time < at + 10)).worlds
      await expect.poll(live).toEqual(Object.fromEntries(Object.keys(players).map((name) => [name, simulated[name]])))
    }
    expect(live()).toEqual(run.worlds)
  } finally {
    await Promise.all(Object.values(players).map((player) => player.close()))
    await server.close()
  }
})
