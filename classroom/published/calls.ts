// What the server does for an author's calls. A student reaches only their own games.
import { pathTo } from '../../core/wire/address.js'
import { type PublishCalls, Refusal } from '../../editor/project/calls.js'
import type { Handlers } from '../students/visit.js'
import type { PublishedGame } from './catalogue.js'
import type { Author, Gallery } from './gallery.js'

export interface Publisher {
  /** Undefined on a server that publishes nothing. */
  readonly gallery: Gallery | undefined
  /** Where others reach the server, if that may not be where the author does. */
  readonly origin: () => string | undefined
  /** Refuses a student who may not publish. */
  readonly authorOf: (student: string) => Promise<Author>
}

export function publishingHandlers(publisher: Publisher, me: () => string): Pick<Handlers, keyof PublishCalls> {
  function gallery(): Gallery {
    if (publisher.gallery === undefined) throw new Refusal('This server does not publish games.')
    return publisher.gallery
  }

  function own(name: string): PublishedGame {
    const game = gallery().catalogue.named(name)
    if (game?.student !== me()) throw new Refusal('You have no such game.')
    return game
  }

  return {
    async publish(submission) {
      const answer = await gallery().publish(await publisher.authorOf(me()), submission)
      const origin = publisher.origin()
      return 'game' in answer && origin !== undefined ? { ...answer, link: origin + pathTo(answer.game.name) } : answer
    },
    games: async () => ({
      games: await gallery().listings(gallery().catalogue.of(me())),
      origin: publisher.origin(),
    }),
    unpublish: ({ game }) => gallery().remove(own(game).name),
    gameLog: ({ game, room }) => gallery().rooms.log(own(game).tag, room),
  }
}
