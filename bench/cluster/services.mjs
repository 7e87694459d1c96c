// PostgreSQL and nginx for a benchmark. They end when this process does.
import { dirname } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { removeScratch } from '../../dist/compile/node/scratch.js'
import { NGINX_FOLDERS, startNginx } from '../../test-support/nginx.mjs'
import { POSTGRES_FOLDERS, startPostgres } from '../../test-support/postgres.mjs'
import { refuse } from '../network/command.mjs'
import { findProgram } from '../programs.mjs'

const needed = (name, folders) =>
  findProgram(`TEACHPACK_${name.toUpperCase()}`, [name], folders) ?? refuse(`This benchmark needs ${name}.`)

/** A new database, as durable as PostgreSQL is by default. Set `isKept` to leave its `folder` behind. */
export async function startDatabase(settings = []) {
  const postgres = await startPostgres(needed('postgres', POSTGRES_FOLDERS), settings)
  const address = await postgres.newDatabase()
  const query = (text, values) => postgres.query(address, text, values)
  const folder = String((await query('show data_directory'))[0].data_directory)
  const database = {
    ...postgres,
    address,
    folder,
    isKept: false,
    query,
    /** The port of the server that has the most rooms of a game. */
    async busiest(game) {
      const [row] = await query(
        `select address from teachpack.servers s
         order by (select count(*) from teachpack.journals where owner = s.id and folder = 'rooms' and game = $1) desc`,
        [game],
      )
      return Number(row.address.split(':').at(-1))
    },
  }
  process.on('exit', () => {
    void postgres.stop()
    if (!database.isKept) removeScratch(dirname(folder))
  })
  return database
}

/** nginx, with the configuration that ships. */
export async function startProxy(servers) {
  const ports = servers.map(({ port }) => port)
  const nginx = await startNginx(needed('nginx', NGINX_FOLDERS), ports)
  process.on('exit', () => void nginx.close())
  return nginx
}

/** Waits until each server is healthy, and has found all the others. */
export async function untilLinked(servers) {
  const deadline = Date.now() + 90_000
  const ask = (port, route) => fetch(`http://127.0.0.1:${port}/_teachpack/${route}`).then((answer) => answer.text())
  const isLinked = async (port) =>
    JSON.parse(await ask(port, 'health')).ok &&
    new RegExp(`^teachpack_servers_linked ${servers.length}$`, 'm').test(await ask(port, 'metrics'))
  for (const { port } of servers)
    for (; !(await isLinked(port).catch(() => false)); await sleep(200))
      if (Date.now() > deadline) throw new Error(`The server on port ${port} has not found the others.`)
}
