// A published game runs on one server, the first that was asked for it, with all of its rooms.
import { claim } from '../database/claims.js'
import { erasePublished, takeOverPublished } from '../database/directory.js'
import { versionOf } from '../published/catalogue.js'
import type { GameRooms, Sharing } from '../published/gallery.js'
import { LaneEnded } from '../published/lane/lane.js'
import type { Cluster } from './cluster.js'
import { Copies } from './copies.js'
import { offer, type Remote } from './service.js'

export function gallerySharing(cluster: Cluster, root: string): Sharing {
  const { database } = cluster
  return {
    rooms(here, stopAll) {
      cluster.watchers.lost.add(stopAll)
      const servers = offer(cluster.peers, 'published', here)
      const home = async (tag: string): Promise<Remote<GameRooms>> =>
        servers.at(await claim(database.patient, 'published', tag, cluster.held().id))
      return {
        hasRoom: async (tag, code) => (await home(tag)).hasRoom(tag, code),
        addBot: async (tag, room) => (await home(tag)).addBot(tag, room),
        log: async (tag, room) => (await home(tag)).log(tag, room),
        crowds: async () => [await here.crowds(), ...(await servers.askOthers((other) => other.crowds()))].flat(),
      }
    },

    journalsOf(game) {
      const published = versionOf(game)
      const copies = new Copies(cluster, root, { game: game.name, published, edition: game.edition })
      return {
        async prepare(onTrouble) {
          const { copy } = await copies.make(onTrouble, async ({ id }) => {
            if ((await claim(database, 'published', game.tag, id)) !== id) throw new LaneEnded()
            await takeOverPublished(database, id, published)
          })
          return copy
        },
        async erase() {
          await copies.current?.tenure.commits.settled()
          await Promise.all([copies.drop(), erasePublished(database.patient, published)])
        },
      }
    },
  }
}
