// Several real servers on one database.
import { expect, onTestFinished } from 'vitest'
import { folderWith } from './cli.js'
import { startServe } from './console.js'
import { newDatabase } from './database.js'

/** Tells everyone of each join, message and departure, as `chat` does. `more` are further clauses. */
export const chatSource = (
  more = '',
  word = 'new',
): string => `import { makeBundle, makeMail, universe } from 'teachpack'
const tellAll = (worlds: any[], news: any) => makeBundle(worlds, worlds.map((to) => makeMail(to, news)))
export default universe<any[]>([], {
  onNew: (worlds, world) => tellAll([...worlds, world], ['${word}', world]),
  onMsg: (worlds, world, message: any) => tellAll(worlds, [world, message === 'fail' ? message.no.such : message]),
  onDisconnect: (worlds, world) => tellAll(worlds.filter((each) => each !== world), ['left', world]),
  ${more}
})`

export type ClusterServer = Awaited<ReturnType<typeof startServer>>

/** Each is started in a folder of its own, as on a machine of its own, which holds `files`. */
export async function startServer(database: string, args: readonly string[], files: Record<string, string> = {}) {
  const site = await startServe([...args, '--database', database], folderWith(files))
  onTestFinished(() => site.stop('SIGKILL').then(() => {}))
  /** The sum of a metric over its labels. */
  async function metric(name: string): Promise<number> {
    const text = await (await fetch(`${site.url}/_teachpack/metrics`)).text()
    const lines = [...text.matchAll(new RegExp(`^teachpack_${name}(?:\\{.*\\})? (\\S+)$`, 'gm'))]
    return lines.reduce((sum, [, value]) => sum + Number(value), 0)
  }
  return { ...site, metric }
}

export async function linked(servers: readonly ClusterServer[]): Promise<void> {
  for (const server of servers) await expect.poll(() => server.metric('servers_linked')).toBe(servers.length)
}

/** They start at the same moment, on an empty database, and have found each other. */
export async function startCluster(count: number, args: readonly string[], files?: Record<string, string>) {
  const database = await newDatabase()
  const servers = await Promise.all(Array.from({ length: count }, () => startServer(database, args, files)))
  await linked(servers)
  return { database, servers }
}
