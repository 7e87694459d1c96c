// The part of `teachpack serve` that reads --database. The driver is loaded only if there is one.
import { existsSync, readdirSync } from 'node:fs'
import { isIPv6 } from 'node:net'
import { join } from 'node:path'
import { shortPath } from '../../compile/node/places.js'
import { PlainError } from '../../core/text/plain-error.js'
import { show } from '../../core/text/show.js'
import type { ClusterServer, ClusterServerOptions } from '../cluster/cluster-server.js'
import { DATABASE_SETTING } from '../database/address.js'
import type { ClassFlags } from './flags.js'
import { linksTo } from './links.js'

type Join = (options: Omit<ClusterServerOptions, 'database'>) => Promise<ClusterServer>

/** Opens the database, if the flags name one, and gives the way to join the servers that share it. */
export async function openCluster(flags: ClassFlags): Promise<Join | undefined> {
  if (flags.database === undefined) {
    if (flags.serverHost !== undefined) throw new PlainError('--server-host is for a server that has --database.')
    return undefined
  }
  if (!URL.canParse(`ws://${serverAddress(flags, 1)}`) || /[/?#@]/.test(flags.serverHost ?? ''))
    throw new PlainError(
      `--server-host expects a name or an address with no port, but was given ${show(flags.serverHost)}.`,
    )
  // The games' processes have no use for it, and could print it.
  delete process.env[DATABASE_SETTING]
  const [{ openDatabase }, { ClusterServer }] = await Promise.all([
    import('../database/schema.js'),
    import('../cluster/cluster-server.js'),
  ])
  const database = await openDatabase(flags.database)
  return (options) => {
    const { folder } = options
    if (
      ['rooms', 'records'].some((part) => existsSync(join(folder, part)) && readdirSync(join(folder, part)).length > 0)
    )
      console.error(
        `Note: the rooms and the work in ${shortPath(folder)} are not used. \`teachpack copy\` puts them in a database.`,
      )
    return ClusterServer.join({ ...options, database })
  }
}

/** Where the other servers reach this one. */
export function serverAddress({ serverHost, lan = false }: ClassFlags, port: number): string {
  const host = serverHost ?? new URL(linksTo(port, lan)[0]).hostname.replace('localhost', '127.0.0.1')
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`
}
