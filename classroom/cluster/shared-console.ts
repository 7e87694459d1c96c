// The console on any server shows the rooms and the troubles of all.
import type { ConsoleGame } from '../console/console-game.js'
import type { Desk } from '../console/desk.js'
import type { TroubleChange, Troubles } from '../console/troubles.js'
import type { Cluster } from './cluster.js'
import { ifPrompt, offer, ServerLost } from './service.js'

/** Gives each game once for every server that has it. `own` are this server's. */
export function sharedConsoleGames(cluster: Cluster, own: readonly ConsoleGame[]): () => readonly ConsoleGame[] {
  const named = (name: string): ConsoleGame | undefined => own.find((game) => game.name === name)
  const desks = offer(cluster.peers, 'console', {
    ask: (name: string, method: keyof Desk, args: unknown[]): Promise<unknown> =>
      named(name)?.ask(method, ...(args as [])) ?? Promise.reject(new ServerLost()),
  })
  /** The games whose last answer did not come in time, each with its server's id. */
  const slow = new Set<string>()

  return () => {
    const others = cluster.servers.filter(({ id }) => id !== cluster.tenure.id)
    const theirs = others.flatMap(({ id, address, games }) =>
      Object.keys(games).map((name): ConsoleGame => ({
        name,
        title: named(name)?.title ?? name,
        hasBot: named(name)?.hasBot ?? false,
        server: id,
        ask: (method, ...args) => desks.at(id).ask(name, method, args) as never,
        async unlessHeldUp(ask) {
          const answer = await ifPrompt(ask())
          slow[answer === undefined ? 'add' : 'delete'](id + name)
          return answer
        },
        trouble: () => (slow.has(id + name) ? `It is not answering on the server at ${address}.` : undefined),
        lists: () => false,
      })),
    )
    // The order is the same on every server, so that the pages of rooms are too.
    const byGame = ({ name }: ConsoleGame): number => own.findIndex((game) => game.name === name)
    const byServer = ({ server = cluster.tenure.id }: ConsoleGame): number =>
      cluster.servers.findIndex(({ id }) => id === server)
    return [...own, ...theirs].toSorted((one, other) => byGame(one) - byGame(other) || byServer(one) - byServer(other))
  }
}

/** Every server keeps the whole list of troubles. One that starts gets it from the first other that it can reach. */
export function shareTroubles(cluster: Cluster, troubles: Troubles): void {
  const lists = offer(cluster.peers, 'troubles', {
    all: () => troubles.all(),
    hear: (change: TroubleChange) => troubles.hear(change),
  })
  troubles.passOn = (change) => void lists.askOthers((other) => other.hear(change))
  function fetchOnce(): void {
    const [other] = cluster.peers.others()
    if (other === undefined) return
    cluster.watchers.beat.delete(fetchOnce)
    lists
      .at(other)
      .all()
      .then(
        (theirs) => troubles.merge(theirs),
        () => cluster.watchers.beat.add(fetchOnce),
      )
  }
  cluster.watchers.beat.add(fetchOnce)
}
